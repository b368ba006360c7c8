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
hud-charm = Nouveau charme : { $charm }

fate-dash-buffered = mémorisée, attend le retour de la ruée
feat-done = { $name } !
technique-long-jump = Saut long
technique-skim = Ricochet
technique-wall-bounce = Rebond mural
technique-lift = Élan
technique-hop = Bond
technique-graze = Frôlement
technique-early-dash = Ruée anticipée
miss-late = { $name } manqué : le saut est venu { $steps ->
        [one] 1 pas
       *[other] { $steps } pas
    } { $technique ->
        [lift] trop tard après l’arrêt de la plateforme
        [hop] trop tard après l’atterrissage
       *[other] après la fin de la ruée
    }
miss-no-ground = { $name } manqué : la ruée n’a pas touché le sol à temps
miss-no-wall = Rebond mural manqué : aucun mur n’était assez près
miss-not-now = { $talent ->
        [dagger] Dague : la précédente vole encore
        [leaf] Feuille : elle pousse en l’air, une fois entre deux atterrissages
       *[pound] Pilon : ni dans l’eau, ni pendant un autre
    }
miss-nobody-free = Relais : aucun autre héros n’est libre
miss-no-talent = Pas de talent dans ce niveau, ou pour ce héros
