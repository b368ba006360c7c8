battle-attack = Attaque
battle-magic = Magie
battle-items = Objets
battle-special = Spécial
battle-flee = Fuir
battle-back = Retour
battle-continue = Continuer
battle-retry = Réessayer
battle-give-up = Battre en retraite
battle-twin = { $name } { $letter }
battle-commander = { $name } · manette { $number }
battle-cost = { $amount } mana
battle-on = { $skill } sur { $name }
battle-on-all = { $skill } sur tous · { $name }
battle-no-mana = Pas assez de mana.
battle-not-charged = Se charge en agissant et en encaissant.
battle-no-target = Il n’y a personne sur qui l’utiliser.
battle-no-flight = Impossible de fuir ce combat.
battle-flight-cost = Un échec fait perdre le tour.
battle-round = Manche { $round }{ $surprise ->
        [party] , avantage
        [enemies] , embuscade
       *[none] { "" }
    }
battle-level = Niveau { $level }
battle-health = Vie
battle-mana = Mana
battle-miss = Raté
battle-critical = Critique !
battle-dazed = Tour perdu
battle-victory = Victoire !
battle-triumph = { $name } mord la poussière !
battle-experience = { $coins ->
        [0] { "" }
        [one] +1 pièce,{ " " }
       *[other] +{ $coins } pièces,{ " " }
    }+{ $amount } d’expérience{ $left ->
        [0] { "" }
       *[other] , encore { $left } avant le prochain niveau
    }
battle-level-up = Niveau { $level } ! Vie et mana augmentent et sont au maximum.
battle-learnt = Sorts appris : { $list }
battle-loot = Butin : { $list }
battle-defeat = Défaite
battle-defeat-advice = Réessayez en pleine forme et avec tous vos objets, ou repliez-vous au dernier point de passage.
battle-unknown = La rencontre « { $id } » n’existe pas. « gambade list encounters » les donne toutes.
hints-battle = { $confirm } Choisir · { $back } Pause
hints-battle-back = { $confirm } Choisir · { $back }

about-aim = { $aim ->
       *[foe] Un ennemi
        [foes] Tous les ennemis
        [ally] Un allié
        [allies] Toute l’équipe
        [fallen-ally] Ranime un allié à terre
        [self] Soi-même
    }{ $test ->
        [attack] , jet contre son armure
        [save] , moitié sur sauvegarde
       *[none] { "" }
    }
about-damage = Dégâts : { $dice }, { $element }
about-heal = Soigne { $dice }
about-mana = Rend { $amount } mana
about-cures = Guérit le poison et l’étourdissement
about-condition = { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    }, { $condition } : { $effect }

odds-attack = { $chance } de toucher, pour { $damage } dégâts
odds-critical = { $chance } de critique, pour { $damage }
odds-save = { $chance } de plein effet, pour { $damage } dégâts
odds-saved = Sur sauvegarde, { $damage } dégâts et rien d’autre
odds-sure = Touche toujours, pour { $damage } dégâts
odds-healing = Soigne { $amount }
odds-roll = { $test ->
        [attack] d20{ $modifiers } contre armure { $threshold }
        [save] Son d20{ $modifiers } doit atteindre { $threshold }
       *[flight] d20{ $modifiers } doit atteindre { $threshold }
    }{ $edge ->
        [advantage] , avantage
        [disadvantage] , désavantage
       *[none] { "" }
    }
trait-winding-up = Prépare { $skill }
trait-weak = Craint : { $list }
trait-resistant = Résiste : { $list }
trait-immune = Ignore : { $list }

log-used = { $name } : { $skill }
log-winds-up = { $name } prépare { $skill } pour son prochain tour !
log-die = d20 ({ $kept })
log-die-advantage = d20 ({ $kept }, meilleur de { $first } et { $second })
log-die-disadvantage = d20 ({ $kept }, pire de { $first } et { $second })
log-attack = { $sum } = { $total } contre { $name }, armure { $threshold } : { $verdict ->
        [fumble] 1 naturel, raté
        [critical] 20 naturel, dés doublés !
        [success] touché
       *[failure] raté
    }
log-save = { $name }, sauvegarde : { $sum } = { $total } contre { $threshold }, { $verdict ->
        [success] réussie
       *[failure] ratée
    }
log-flight = { $name }, fuite : { $sum } = { $total } contre { $threshold }, { $verdict ->
        [success] réussie !
       *[failure] ratée
    }
log-hurt = { $name } subit { $amount } : { $sum }
log-weak = faiblesse ×2
log-resistant = résistance ÷2
log-immune = immunité ×0
log-saved = sauvegarde ÷2
log-guarded = garde ÷2
log-healed = { $name } regagne { $amount } de vie : { $sum }
log-refreshed = { $name } regagne { $amount } de mana.
log-afflicted = { $name } : { $condition } pendant { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    }.
log-shrugged-off = { $name } ignore l’effet « { $condition } ».
log-cured = { $name } guérit.
log-poisoned = { $name } subit { $amount } à cause du poison.
log-dazed = { $name } voit des étoiles et perd son tour.
log-interrupted = { $name } perd son élan !
log-fell = { $name } s’effondre.
log-transformed = { $name } devient { $new } !
log-exhausted = L’équipe est trop épuisée pour continuer.

source-accuracy = précision
source-power = force
source-magic = magie
source-save = sauvegarde
source-agility = agilité
source-level = niveau
element-physical = physique
element-fire = feu
element-ice = glace
element-lightning = foudre
element-nature = nature
element-light = lumière
condition-poison = poison
condition-poison-effect = { $damage } dégâts par tour et désavantage
condition-stun = étourdissement
condition-stun-effect = perd son tour et son élan
condition-guard = garde
condition-guard-effect = dégâts divisés par deux
condition-haste = hâte
condition-haste-effect = avantage et +{ $agility } d’agilité

simulate-report =
    { $encounter }, équipe de niveau { $level }, { $runs } combats
    Victoires : { NUMBER($won, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
    Manches : { NUMBER($rounds, minimumFractionDigits: 1, maximumFractionDigits: 1) }
    Vie restante : { NUMBER($health, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
    Objets restants : { NUMBER($left, minimumFractionDigits: 1, maximumFractionDigits: 1) } sur { $items }
battle-player = { $name } · joueur { $number }
odds-percent = { $value } %

battle-press = { $gesture ->
       *[tap] Appuyez au 3e temps
        [hold] Maintenez, relâchez au 4e temps
        [rhythm] Appuyez du 3e au 5e temps
        [parry] Parez au 3e temps
    }
battle-press-help = { $gesture ->
       *[tap] Appuyez une fois, quand l’anneau se referme.
        [hold] Maintenez, puis relâchez quand l’anneau se referme.
        [rhythm] Appuyez trois fois, quand chaque anneau se referme.
    }
battle-press-adds = En rythme : +{ $bonus } au jet.
battle-press-softens = En rythme, le coup perd { $percent } %.
hints-battle-press = { $confirm } Appuyer · { $back } Pause
battle-timed = Joli !
battle-parried = Paré !
battle-exposed = À découvert !
odds-both = { $plain } ({ $timed } en rythme)
about-exposes = À découvert pour { $blows ->
        [one] 1 coup
       *[other] { $blows } coups
    } : +{ $percent } % de dégâts, sans vol ni piquants
opening-stomp = Piétinement
opening-pound = Pilon
opening-dagger = Dague
opening-brazier = Brasero

intent-use = Ensuite : { $skill }
intent-wind-up = Ensuite : prépare { $skill }
intent-summon = Ensuite : appelle { $name }
intent-fuse = Explose dans { $turns } tours
intent-feed = Ensuite : rend { $amount } de vie à son maître
trait-exposed = À découvert pour { $amount ->
        [one] 1 coup
       *[other] { $amount } coups
    }
trait-shielded = Protégé : −{ $amount } %
trait-flies = Vole : +{ $amount } d’armure au contact
trait-spikes = Piquant : un coup au contact coûte { $amount }
trait-shields = Protège les autres de { $amount } %
trait-enrages = Ajoute { $amount } aux dégâts des autres
trait-exposes = Le dernier brisé expose son maître pour { $amount } coups
trait-regrows = Repousse
trait-regrows-unless = Repousse, sauf si abattu par : { $element }

log-timed = { $name } frappe en rythme : +{ $bonus } au jet.
log-parried = { $name } pare : −{ $percent } % de dégâts.
log-scaled = Le coup sur { $name } : { $list }
log-scale = { $cause ->
        [shield] protégé
        [exposure] à découvert
        [softening] paré
       *[difficulty] difficulté
    } ×{ $percent } %
log-opened = Ouverture gagnée : { $opening } !
log-exposed = { $name } est à découvert pour { $blows ->
        [one] 1 coup
       *[other] { $blows } coups
    }.
log-pricked = { $name } se pique, et perd { $amount }.
log-mended = { $name } regagne { $amount } de vie.
log-regrew = { $name } repousse.
log-summoned = { $name } appelle { $new } !
log-fizzed = { $name } explosera dans { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    } !
