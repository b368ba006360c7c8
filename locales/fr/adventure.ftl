map-chapter = { $number }. { $name }
map-locked = Terminez d’abord les niveaux précédents.
map-ahead = La route continue par ici.
map-gem = { $gem ->
    [none] { "" }
    [found] { " " }· Gemme trouvée
    *[hidden] { " " }· Sa gemme est encore cachée
    }
map-best = Meilleur temps { $time }{ map-gem }
map-cleared = Terminé{ map-gem }
map-totals = Niveaux { $cleared }/{ $count }{ $most_gems ->
    [0] { "" }
    *[other] { " " }· Gemmes { $gems }/{ $most_gems }
    } · { shop-price }
map-party = Équipe
map-shop = Colporteur
map-players = Joueurs
map-menu = Menu principal
hints-map = { $confirm } Y aller · { $back } Menu
story-next = Suite
story-skip = Passer
story-end = Fin
story-figures = Merci d’avoir joué ! Temps dans les niveaux { $time } · Chutes { NUMBER($deaths) } · Niveau de l’équipe { $level }{ $count ->
    [0] { "" }
    *[other] { " " }· Gemmes { $gems }/{ $count }
    }. La carte reste ouverte, pour les gemmes et les records.
party-title = Équipe
party-standing = Niveau { $level } · { $left ->
    [0] le plus haut
    *[other] encore { NUMBER($left) } d’expérience
    } · { shop-price }
party-advice = Choisissez un objet, puis un héros. Hors combat, un objet soigne au maximum de ses dés. Les points de passage et la carte reposent l’équipe gratuitement.
party-back = Retour
party-no-use = Cela ne servirait à rien pour l’instant.
party-armour = Armure
party-accuracy = Précision
party-magic = Magie
party-agility = Agilité
party-power = Force
party-save = Sauvegarde
party-special = Spécial : { $name }
party-spell = { $name } · { battle-mana } { $cost }
party-spell-later = { $name } · au niveau { $level }
hints-party = { $confirm } Utiliser · { $back } Retour
shop-title = L’étal du colporteur
shop-advice = De nouveaux articles arrivent au fil de l’aventure. Les pièces jalonnent le chemin, et chaque niveau cache une gemme qui en vaut beaucoup.
shop-back = Partir
shop-price = { $coins ->
    [one] { NUMBER($coins) } pièce
    *[other] { NUMBER($coins) } pièces
    }
shop-held = Dans le sac : { $count }
shop-too-dear = Pas assez de pièces.
shop-bag-full = Le sac ne peut pas en contenir plus.
hints-shop = { $confirm } Acheter · { $back } Partir
party-hero-state = { battle-health } { $health }/{ $most_health } · { battle-mana } { $mana }/{ $most_mana }
party-cancel = Annuler
map-extra = ★ { $name }
map-needs-gems = Un chemin ardu, pour un groupe au complet avec { $count } gemmes.
map-rush = Ronde des boss
rush-rules = L’un après l’autre, avec un seul sac d’objets. Une défaite, et tout est à refaire.
rush-start = Commencer
rush-next = Boss suivant
rush-beaten = { $name } : victoire à la manche { $count }
rush-total = Tous battus ! Manches en tout : { $count }
rush-best = Record de manches avec ces options de combat : { $count }
medals-next = Pour { $medal ->
        [gold] l’or
        [silver] l’argent
       *[bronze] le bronze
    } : { $time }
medals-all = Les trois médailles !
medals-race = Défier le fantôme { $medal ->
        [gold] d’or
       *[silver] d’argent
    }
medals-no-ghost = Ce niveau n’a pas de fantôme pour cette médaille. Courez contre la montre !
records-assisted = Parmi les parcours avec aides
records-together = Parmi les parcours à plusieurs
records-assisted-together = Parmi les parcours à plusieurs avec aides
finish-battles = Combats { $count }
finish-ahead = { $time } d’avance sur le fantôme
finish-behind = { $time } de retard sur le fantôme
finish-save = L’enregistrer pour un ami
finish-saved = Enregistré sous { $file }. Un ami qui le dépose sur sa fenêtre court contre lui.
