level-name-chasm = Le gouffre des Éboulis
sign-chasm-run = Pont en travaux. Prière de ne pas s’arrêter pour admirer la vue.
sign-chasm-pillar = Un pilier fissuré barre la route. Montez dessus, et tout s’écroule !
sign-chasm-descent = On descend ! Regardez en bas avant que chaque étage ne cède, et évitez les pointes.
sign-chasm-climb = Il n’y a plus qu’à remonter. Reprenez votre souffle sur les corniches solides.

level-name-geode = La Grande Géode
sign-geode-refill = Sautez, maintenez { $up } et traversez le cristal d’une ruée, puis enchaînez-en une autre. Raté ? Les cristaux repoussent.
sign-geode-chain = Un cristal, une ruée de plus. Suivez les pièces et trouvez le rythme !
sign-geode-dive = Passez par-dessous ! Laissez-vous tomber, foncez sur le cristal, puis remontez d’une ruée.
sign-geode-slant = Maintenez { $up } et { $right } ensemble, et foncez de cristal en cristal.

level-name-hollow = L’antre de la Phalène
sign-hollow-pillars = Les piliers fissurés tiennent bon quand on rebondit sur leurs flancs. Mais ne traînez pas au sommet !
sign-hollow-moth = Pas de lumière ici. Aucune. Inutile de vérifier. Signé : pas une phalène.
