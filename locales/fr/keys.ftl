key-printed = { $text }
key-chord = { $modifier }+{ $rest }
key-numpad = Pavé { $text }
key-elsewhere = Touche { $code }
key-enter = Entrée
key-escape = Échap
key-backspace = Retour arrière
key-tab = Tab
key-space = Espace
key-caps-lock = Verr. maj
key-print = Impr. écran
key-scroll-lock = Arrêt défil.
key-pause = Pause
key-insert = Inser
key-home = Début
key-page-up = Page préc.
key-delete = Suppr
key-end = Fin
key-page-down = Page suiv.
key-right = Droite
key-left = Gauche
key-down = Bas
key-up = Haut
key-num-lock = Verr. num
key-menu = Menu
key-mute = Muet
key-volume-up = Volume +
key-volume-down = Volume −
key-convert = Conversion
key-no-convert = Sans conversion
key-ctrl = Ctrl
key-shift = Maj
key-alt = Alt
key-meta = Super
key-right-meta = Super droite
key-mouse-left = Clic gauche
key-mouse-middle = Clic molette
key-mouse-right = Clic droit
key-mouse-back = Souris 4
key-mouse-forward = Souris 5

pad-connected = Manette { $number } : { $name }
pad-absent = Manette { $number } : aucune
pad-left = La manette { $number } a été débranchée.
pad-numbered = Bouton { $number }
pad-haut = Haut
pad-bas = Bas
pad-gauche = Gauche
pad-droite = Droite
pad-a = { $family ->
        [playstation] Croix
        [nintendo] B
       *[xbox] A
    }
pad-b = { $family ->
        [playstation] Rond
        [nintendo] A
       *[xbox] B
    }
pad-x = { $family ->
        [playstation] Carré
        [nintendo] Y
       *[xbox] X
    }
pad-y = { $family ->
        [playstation] Triangle
        [nintendo] X
       *[xbox] Y
    }
pad-back = { $family ->
        [playstation] Share
        [nintendo] −
       *[xbox] Back
    }
pad-guide = { $family ->
        [playstation] PS
        [nintendo] Home
       *[xbox] Guide
    }
pad-start = { $family ->
        [playstation] Options
        [nintendo] +
       *[xbox] Start
    }
pad-l3 = { $family ->
        [playstation] L3
       *[xbox] Stick gauche
    }
pad-r3 = { $family ->
        [playstation] R3
       *[xbox] Stick droit
    }
pad-lb = { $family ->
        [playstation] L1
        [nintendo] L
       *[xbox] LB
    }
pad-rb = { $family ->
        [playstation] R1
        [nintendo] R
       *[xbox] RB
    }
pad-lt = { $family ->
        [playstation] L2
        [nintendo] ZL
       *[xbox] LT
    }
pad-rt = { $family ->
        [playstation] R2
        [nintendo] ZR
       *[xbox] RT
    }
