language-name = Français
game-name = Gambade

menu-play = Jouer
menu-options = Options
menu-quit = Quitter

pause-title = Pause
pause-resume = Reprendre
pause-retry = Repartir du point de passage
pause-restart = Recommencer le niveau
pause-options = Options
pause-quit = Retour au menu

finish-title = Niveau terminé !
finish-figures = { $time } · { $deaths ->
        [0] aucune chute
        [one] une chute
       *[other] { $deaths } chutes
    }
finish-next = Niveau suivant
finish-again = Rejouer
finish-menu = Menu principal

hints-confirm = { $confirm } Choisir
hints-pause = { $confirm } Choisir · { $back } Reprendre
hints-tabs = { $bumpers ->
        [yes] · { $previous } { $next } Onglets
       *[no] { "" }
    }
hints-options = { $confirm } Modifier · { $back } Retour { hints-tabs }
hints-bindings = { $confirm } Modifier · { $clear } Effacer · { $back } Retour { hints-tabs }
hints-capture = { $back } Annuler
hints-monitor = Essayez les mouvements. { $back } Retour
