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
