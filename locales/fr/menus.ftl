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
hints-monitor = Essayez les mouvements. { $pause } pour sortir.

menu-levels = Niveaux
menu-editor = Éditeur
levels-back = Retour
pause-editor = Retour à l’éditeur
hints-levels = { $confirm } Jouer · { $back } Retour · { $previous } { $next } Dix par dix
toasts-more = Autres avertissements, sur la sortie d’erreur : { $count }.
pad-needs-mapping = La manette { $number } est d’un modèle inconnu. Apprenez-la au jeu dans Options, onglet Manette.
menu-continue = Continuer
menu-saves = Sauvegardes
pause-party = Équipe
pause-players = Joueurs
pause-map = Retour à la carte
finish-continue = Continuer
finish-coins = Pièces { $count }/{ $most }
finish-gem = { $found ->
    [0] Sa gemme est encore cachée
    *[other] Gemme trouvée
    }
hints-form = { $confirm } Choisir · { $back } Retour
hints-watching = Rediffusion · { $pause } Quitter
players-title = Joueurs
players-advice = Donnez chaque appareil à un joueur ; un joueur peut en avoir plusieurs. Avec deux manettes ou plus, Start sur une manette libre permet aussi de rejoindre un niveau. Chaque joueur incarne un héros et le dirige au combat.
players-keyboard = Clavier
players-player = Joueur { $number }
players-joined = Le joueur { $number } entre en jeu !
players-back = Retour
number = { NUMBER($value) }
loading-title = Chargement…
loading-cancel = Annuler
pause-ask-restart-title = Recommencer le niveau ?
pause-ask-restart-text = Tout ce que vous y avez fait depuis le départ sera perdu.
pause-really-restart = Recommencer
pause-ask-leave-title = Quitter le niveau ?
pause-ask-leave-text = Tout ce que vous y avez fait depuis le départ sera perdu.
pause-really-leave = Quitter
pause-cancel = Rester
pad-connected = Manette { $number } : { $name }
pad-absent = Manette { $number } : aucune
pad-left = La manette { $number } a été débranchée.
hints-capture-pad = { $pause } Annuler
players-keyboard-left = Clavier, côté gauche
players-keyboard-right = Clavier, côté droit
players-share = À deux sur le clavier
players-share-help = L’un joue avec les lettres de gauche, l’autre avec les flèches. Leurs touches se règlent dans les options.
