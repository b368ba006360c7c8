game-pause = Pause
hud-chest = { $interact } Ouvrir le coffre
hud-switch = { $interact } Actionner le levier
hud-keys = { $count ->
        [one] 1 clé
       *[other] { $count } clés
    }

fate-of-jump = Saut : { $fate }
fate-of-dash = Ruée : { $fate }
fate-fired = { $steps ->
        [0] départ immédiat
       *[other] mémorisé, parti { $steps } pas plus tard
    }
fate-coyote = parti { $steps } pas après le rebord
fate-off-wall = { $steps ->
        [0] parti du mur
       *[other] parti du mur { $steps } pas plus tard
    }
fate-buffered = mémorisé, attend le sol
fate-expired = ignoré, le sol était trop loin
fate-replaced = remplacé par un nouvel appui
fate-no-dash = ignorée, plus de ruée en réserve
fate-down = appui ignoré, le héros était à terre

hud-found = Trouvé : { $item } ×{ $count }
hud-rested = L’équipe est reposée.
hud-shop = { $interact } Voir l’étal du colporteur
hud-rest = { $interact } Se reposer
hud-gem = Vous avez trouvé la gemme !
hud-hold-to-retry = Maintenez { $key } pour reprendre au point de passage.
