level-name-orchard = Le verger des Quatre-Vents
sign-orchard-spring = Ici, on cueille les pommes sans échelle. Un pied sur le ressort, et hop !
sign-orchard-steer = En l’air, dirigez-vous avec { $left } et { $right }, et rebondissez de ressort en ressort.
sign-orchard-back = Les meilleures pommes poussent tout en haut. Un bond à gauche, un bond à droite, et on recommence !

level-name-brook = Le ruisseau Bavard
sign-brook-dash = Le ruisseau coule tout en bas, et il est glacé. Rebondissez, puis faites { $dash } au sommet. Chaque ressort recharge la ruée !
sign-brook-up = Cascade fermée jusqu’au dégel. Au sommet du bond, maintenez { $up } et faites { $dash }.
sign-brook-under = Un rocher vous barre la route ? Laissez-vous glisser, et ne faites { $dash } qu’une fois dessous.
sign-brook-slant = Trop haut, trop loin ? Rebondissez, maintenez { $up } et { $right }, puis faites { $dash }.

level-name-thicket = Le hallier du Vieux Boutoir
sign-thicket-thorns = Les ronces ont envahi le sentier. Fiez-vous aux ressorts et suivez les pièces.
sign-thicket-trap = Gare au plafond ! Certains ressorts sont traîtres : sautez par-dessus ceux qui mènent aux épines.
sign-thicket-burrow = Quelque chose d’énorme est passé par là. Un rebond, une ruée, et ne touchez pas aux parois en remontant !
sign-thicket-tusk = Bauge du Vieux Boutoir. Promenades suspendues jusqu’à nouvel ordre. Faites vos provisions !
