level-name-orchard = Le verger des Quatre-Vents
sign-orchard-spring = Ici, on cueille les pommes sans échelle. Un pied sur le ressort, et hop !
sign-orchard-steer = En l’air, dirigez-vous avec { $left } et { $right }, et rebondissez de ressort en ressort.
sign-orchard-back = Les meilleures pommes poussent tout en haut. Un bond à gauche, un bond à droite, et on recommence !

level-name-brook = Le ruisseau Bavard
sign-brook-dash = Le ruisseau coule tout en bas, et il est glacé. Rebondissez, puis foncez avec { $dash } au sommet. Chaque ressort recharge la ruée !
sign-brook-up = Cascade fermée jusqu’au dégel. Au sommet du bond, maintenez { $up } et foncez avec { $dash }.
sign-brook-under = Un rocher vous barre la route ? Laissez-vous glisser, et ne foncez avec { $dash } qu’une fois dessous.
sign-brook-slant = Trop haut, trop loin ? Rebondissez, maintenez { $up } et { $right }, puis foncez avec { $dash }.

level-name-thicket = Le hallier du Vieux Boutoir
sign-thicket-thorns = Les ronces ont envahi le sentier. Fiez-vous aux ressorts et suivez les pièces.
sign-thicket-trap = Gare au plafond ! Certains ressorts sont traîtres : sautez par-dessus ceux qui mènent aux épines.
sign-thicket-burrow = Quelque chose d’énorme est passé par là. Un rebond, une ruée, et ne touchez pas aux parois en remontant !
sign-thicket-tusk = Bauge du Vieux Boutoir. Promenades suspendues jusqu’à nouvel ordre. Faites vos provisions !

sign-meadow-first-fight = Monstres en vue ! Il suffit d’en toucher un pour engager le combat.
sign-meadow-brazier = Brasero éteint, porte close. Repassez avec quelqu’un qui aime le feu.
sign-meadow-bridge = Ce pont ne tiendra plus longtemps. Courez !
sign-meadow-spring = Maintenez { $right }, et bon vol !
sign-meadow-thorns = Les épines piquent, mais on repart du dernier point de passage. Sautez, puis { $dash } !
sign-meadow-dagger = Un levier dans un trou de souris ! Pip lance sa dague avec { $talent }.
sign-meadow-pound = { $swap } met Bram en tête. Sautez au-dessus de la pierre fissurée, puis pilonnez avec { $talent }.
sign-meadow-bounce = Le pilon de Bram rebondit sur les épines. Sautez, puis appuyez sur { $talent }. L’armure a du bon.
sign-meadow-drop = Chauves-souris à l’étage du dessous ! Un coup de pilon, et le monstre commence le combat sonné.
sign-meadow-flight = Chaque ressort recharge la ruée. Un bond, { $dash }, et on recommence !
sign-meadow-dagger-up = La dague part où vous visez. Maintenez { $up }, et laissez faire Pip.
sign-meadow-sails = Par les ailes ou par l’intérieur, tous les chemins montent au moulin.

sign-orchard-apple = Pomme qui tremble va tomber. Ne restez pas dessous.
sign-orchard-rope = Il vous faut un pont ? Maintenez { $up } et { $right } : Pip tranche la corde avec { $talent }.
sign-orchard-bait = Une pomme vous gêne ? Approchez, reculez, et passez une fois qu’elle est tombée.
sign-orchard-glide = Mettez Orla en tête avec { $swap }. Sautez, puis maintenez { $talent } pour planer.
sign-orchard-updraught = L’air qui monte porte qui plane. Ne lâchez pas { $talent }.
sign-orchard-lift = Monte-charge des cueilleurs, descente seulement. Tous sur le rondin, et que Pip coupe la corde !
sign-orchard-brazier = Orla allume le brasero avec { $talent }. Il ouvre la porte, et roussit les monstres voisins.
sign-orchard-spring-glide = Rebondissez avant de planer : qui part de haut va loin.
sign-orchard-bell = Le plus beau fruit est hors d’atteinte. Ah, si l’on savait faire pousser une marche en plein ciel…

sign-brook-swim = Dans l’eau, chaque { $jump } est une brasse. Maintenez { $down } pour plonger.
sign-brook-current = Les remous montrent où va le ruisseau. Laissez-vous porter.
sign-brook-leaf = Par-dessous à la nage, ou par-dessus : en plein saut, Fenn fait pousser une feuille sous ses pieds avec { $talent }.
sign-brook-fall = Tout le monde descend ! Une cascade cache toujours quelque chose.
sign-brook-eddy = L’eau recharge la ruée. Remontez le courant avec { $dash }, et soufflez là où il se calme.
sign-brook-leap = Faites comme le saumon : jaillissez avec { $jump }, puis passez d’une ruée vers le haut.
sign-brook-cliff = Un saut, la feuille de Fenn avec { $talent }, un autre saut, et une ruée vers { $up }.
sign-brook-spout = Le jet vous hisse à son sommet. Sautez de là-haut.
sign-brook-deep = Grand bain. Rassurez-vous, personne ici ne manque de souffle.

sign-thicket-pound = Trop large pour un saut. Bram pilonne les ronces avec { $talent }, rebondit, et recommence.
sign-thicket-burr = Les bogues ne quittent pas leur ornière. Laissez-en passer une avant de vous lancer.
sign-thicket-false = Les traces de sabots entrent tout droit dans ce mur. Les pièces aussi.
sign-thicket-pound-dash = Chaque rebond recharge la ruée.
sign-thicket-burr-bounce = Le pilon de Bram rebondit aussi sur les bogues. Voilà un escalier qui pique.
sign-thicket-run = Ce grondement, c’est le Vieux Boutoir. Courez ! Finissez par le chemin du haut, et vous lui tomberez sur le dos.
sign-thicket-lane = Les ronces ont pris la route. Reste le chemin creux, qui passe dessous.

level-name-windfall = La voie des Bourrasques
sign-windfall-skim = Contre cette rafale, seul un ricochet passe. Maintenez { $down } et { $right }, appuyez sur { $dash }, puis maintenez aussitôt { $jump }.
sign-windfall-long = Impossible de planer par ce vent. Saut long : { $dash } au sol, puis { $jump } avant la fin de la ruée.
sign-windfall-crystal = Un saut long jusqu’au cristal, puis une autre ruée.
sign-windfall-bounce = Rebond mural : sautez, foncez vers { $up } le long du tronc, et appuyez sur { $jump } pendant la ruée.
sign-windfall-lift = Sautez quand la branche se détend : sa vitesse devient la vôtre.
sign-windfall-leaf = Un saut long ne suffira pas. À mi-chemin, faites pousser la feuille de Fenn, et repartez de plus belle.
sign-windfall-storm = La tempête arrive. Ne vous arrêtez plus !

level-name-millrace = Le bief du Moulin
sign-millrace-skim = Ici, le fond vous happe. Ricochet : maintenez { $down } et { $right }, appuyez sur { $dash }, puis maintenez aussitôt { $jump }.
sign-millrace-hop = Sitôt posé, ricochez encore. Un ricochet passe sous les épines.
sign-millrace-tail = Dans le sens du courant, un ricochet porte deux fois plus loin.
sign-millrace-crystal = Un ricochet jusqu’au cristal, puis une ruée.
sign-millrace-sluice = Quelqu’un a ouvert la vanne. Filez !
