sign-citadel-key = Pas de levier pour cette porte : il lui faut une clé. Retournez-vous, elle flotte au-dessus du monte-charge.

level-name-ramparts = Les remparts du Couchant
sign-ramparts-ride = La muraille est en ruine, mais ses bacs font toujours leur ronde. Vous en ratez un ? Il reviendra.
sign-ramparts-change = Correspondance à mi-chemin. Attendez que les bacs se rejoignent, puis sautez.
sign-ramparts-turret = Ce bac traverse la tourelle. Pas vous ! Grimpez, et retrouvez-le de l’autre côté.
sign-ramparts-thorns = Placez-vous à l’arrière et sautez par-dessus les piques : le bac continue sans vous.

level-name-clockwork = La Grande Horloge
sign-clockwork-lift = L’horloge s’est arrêtée sur l’hiver, mais ses monte-charges marchent encore. L’un d’eux mène à la clé.
sign-clockwork-hatch = Le monte-charge franchit la trappe, mais sans ses passagers. Descendez à mi-hauteur et actionnez le levier !
sign-clockwork-pistons = Tic : l’un monte. Tac : l’autre descend. Sautez quand ils sont à la même hauteur.
sign-clockwork-dial = Deux serrures gardent le beffroi. Une clé à dix heures, une autre à deux heures, puis cap sur midi.

level-name-throne = Le trône de Ronces
sign-throne-garden = Défense de marcher sur les massifs. Les ressorts viennent du verger, et n’ont rien perdu de leur entrain.
sign-throne-deep = Des pierres fatiguées, des cristaux des profondeurs. Ne traînez pas, et ruez-vous d’un cristal à l’autre.
sign-throne-works = Dernier bac pour le trône. Les passagers sont priés d’ouvrir la grille eux-mêmes.
sign-throne-together = Pierre, ressort, cristal, clé, bac. Et maintenant, tous ensemble !
sign-throne-king = Le Roi des Ronces vous attend. Impossible de le contourner. Courage !

sign-citadel-slits = Dans les meurtrières, les cosses gonflent avant de tirer. Prenez le rythme, puis passez.
sign-citadel-far = Ce levier est hors d’atteinte, sauf pour Pip. Face à la fente, lancez la dague avec { $talent }.
sign-citadel-fork = Par les échafauds ou par la cour : tout mène au donjon.
sign-citadel-quick = Encore un levier, et le sol n’attendra pas. Mettez d’abord Pip en tête avec { $swap }.
sign-citadel-lock = Fermé à clé. Elle pend derrière vous, au-dessus des épines.
sign-citadel-gate = Le bac s’arrête à la grille. Le levier est juste au-dessus.

sign-ramparts-wind = Vent dans le dos, chaque saut porte plus loin.
sign-ramparts-updraught = L’air qui monte porte Orla. Sautez dedans et maintenez { $talent }.
sign-ramparts-against = Vent de face ! Ruez-vous par les toits, ou abritez-vous dans la galerie.
sign-ramparts-chain = Planez d’un courant à l’autre. Lâchez { $talent } avant les épines.
sign-ramparts-shear = Chaque rafale vous pousse sous les épines. Résistez-lui en montant.
sign-ramparts-dive = Un long vol plané. Suivez les pièces, et lâchez pour descendre.

sign-clockwork-wheel = Chaque roue finit par revenir. Montez en bas, descendez en haut.
sign-clockwork-teeth = Ces roues-là mordent. Attendez sur le moyeu que la dent soit passée.
sign-clockwork-fork = Par la chaîne ou par les navettes : on se retrouve en haut.
sign-clockwork-belt = La courroie connaît le chemin : par-dessus, puis par-dessous.

sign-throne-ways = En haut, un coffre. En bas, un plafond qui ne tient plus.
sign-throne-fire = Cette porte s’ouvre à la flamme. Orla allume le brasero avec { $talent }.
sign-throne-gate = Le levier est là-haut, à un jet de dague de la corniche.
sign-throne-run = Le Roi arrive. Courez ! Restez en hauteur à la fin, et vous lui tomberez sur la couronne.

level-name-gale = La Grande Bourrasque
sign-gale-curtain = Aucune ruée ne perce cette rafale. Ricochez : maintenez { $down } et { $right }, appuyez sur { $dash }, puis sur { $jump } au bord.
sign-gale-low = Un saut long finirait dans les épines. Un ricochet passe dessous.
sign-gale-against = Demi-tour, face au vent. Partez tout au bord, et restez au ras du sol sous les épines.
sign-gale-teeth = Trop de vent pour courir ou planer. Ricochez !
sign-gale-storm = Les ronces chevauchent la tempête. Enchaînez les ricochets, sans jamais vous arrêter.

level-name-escapement = L’Échappement
sign-escapement-sling = Celle-ci vous lance de côté. Sautez quand elle s’arrête, en maintenant { $right }.
sign-escapement-weights = Passez sous chaque poids, puis rebondissez sur sa face lisse.
sign-escapement-great = Le grand piston. Sautez quand il s’arrête, puis ruez-vous vers { $up } au sommet.
