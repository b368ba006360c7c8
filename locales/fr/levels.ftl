level-name-meadow = Le pré des Boutons-d’Or
sign-meadow-run = L’aventure vous attend à l’est ! Courez avec { $left } et { $right }.
sign-meadow-jump = Appuyez brièvement sur { $jump } pour sautiller. Maintenez pour bondir !
sign-meadow-ledges = Sautez à travers ces fines corniches : elles vous porteront une fois dessus.
sign-meadow-spikes = Qui s’y frotte s’y pique ! Pas de panique : vous repartez du dernier point de passage touché.
sign-meadow-hop = Attention à la tête ! Un petit coup sur { $jump } suffit.
sign-meadow-dash = Trop loin ? Sautez, puis foncez avec { $dash }. La ruée se recharge au sol.
sign-meadow-aim = Dirigez la ruée ! Sautez, maintenez { $up } ou { $up } et { $right }, puis foncez avec { $dash }.
sign-meadow-slide = La suite est en bas. Poussez contre une paroi en tombant pour glisser en douceur.
sign-meadow-wall = Contre une paroi, rebondissez avec { $jump }. D’un mur à l’autre, jusqu’en haut !
sign-meadow-chest = Ouvrez les coffres avec { $interact }. Les meilleurs se cachent : levez les yeux, retournez-vous !
sign-meadow-battle = Touchez un monstre et le combat s’engage. Pas d’humeur ? Sautez par-dessus !
sign-meadow-surprise = Ruée ou saut sur un monstre : à vous l’avantage à la première manche. S’il vous prend à revers, à lui !

level-name-cavern = La grotte aux Lueurs
sign-cavern-crumble = Les blocs fissurés cèdent, puis se reforment. Essayez ceux-ci : rien à craindre en bas, promis !
sign-cavern-refill = Sautez, puis traversez le cristal vert d’une ruée avec { $dash } : en voilà une autre, sans toucher terre !
sign-cavern-lid = Parfois, la suite est en bas. Restez sur les blocs fissurés et patientez.
sign-cavern-door = Fermé ! La clé est en haut des marches fissurées. Ne traînez pas en chemin.
sign-cavern-both = Élan, saut, ruée, cristal, et encore une ruée. La sortie est proche !

level-name-citadel = La citadelle des Ronces
sign-citadel-platform = Le pont-levis a fait son temps. Sautez sur la plateforme et laissez-vous porter !
sign-citadel-switch = Personne ne répond ? Actionnez le levier avec { $interact } et faites comme chez vous.
sign-citadel-tower = Cette porte s’ouvre du haut de la tour. Prenez le monte-charge d’en face.
sign-citadel-ferry = Ce bac n’attend personne. Descendez, actionnez le levier et remontez à bord !
