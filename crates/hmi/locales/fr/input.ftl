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
key-none = Aucune
key-left-shift = Maj gauche
key-right-shift = Maj droite
key-left-ctrl = Ctrl gauche
key-right-ctrl = Ctrl droite
key-left-alt = Alt gauche
key-right-alt = Alt droite
key-wheel-up = Molette haut
key-wheel-down = Molette bas

pad-left-stick = Stick gauche : { $way }
pad-right-stick = Stick droit : { $way }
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

problem = { $file } : { $cause }
problem-in-text = { $file }, ligne { $line }, colonne { $column } : { $cause }
problem-suggestion = { $cause } Vouliez-vous dire « { $name } » ?
problem-in-field = { $file }, { $field } : { $cause }

file-absent = ce fichier n’existe pas.
file-unreadable = lecture impossible ({ $reason }).
file-not-a-file = ce n’est pas un fichier ordinaire.
file-too-heavy = son contenu dépasserait la limite de { $limit } Mio de mémoire.
file-too-large = le fichier dépasse la limite de { $limit } Mio.
file-not-unicode = ce n’est pas du texte Unicode. Enregistrez-le en UTF-8.
file-unwritable = écriture impossible, rien n’a été enregistré ({ $reason }).
file-too-new = son format est en version { $version }, et ce jeu lit jusqu’à la version { $newest }. Le fichier reste tel quel.
json-unexpected = une valeur manque ou n’est pas du bon type ({ $reason }).
json-cut-short = le JSON s’arrête trop tôt.
json-stray-comma = il y a une virgule en trop avant cet endroit.
json-missing-comma = il manque une virgule ou un signe fermant avant cet endroit, souvent à la fin de la ligne du dessus.
json-syntax = ce n’est pas du JSON valide ({ $reason }).

entry-not-a-section = il faut ici une section entre accolades. Les valeurs par défaut s’appliquent.
entry-repeated = cette entrée figure deux fois. La dernière s’applique.
entry-default-used = { $cause } La valeur par défaut s’applique.
entry-unknown = ce nom est inconnu et reste sans effet. Les noms connus sont { $known }.
value-not-boolean = { $value } n’est ni true ni false.
value-not-number = { $value } n’est pas un nombre de { $least } à { $most }.
value-not-whole = { $value } n’est pas un entier de { $least } à { $most }.
value-not-a-choice = { $value } ne fait pas partie de { $choices }.

binding-no-such-key = aucune touche n’a le code { $code }.
binding-not-a-chord = { $value } n’est pas un raccourci : il faut « touche », et au choix « ctrl », « maj » et « alt ».
binding-count = il y a { $count } commandes, et il en faut de 1 à { $most }.
binding-reserved = { $value } est une commande réservée.
binding-taken = { $value } sert déjà à { $by }, qui garde cette commande.
binding-given-back = { $value } reste à { $to }, qui n’aurait sinon aucune commande.
binding-none-free = cette action n’a pas de commande, car le fichier emploie toutes celles qu’elle pouvait avoir. Donnez-lui-en une dans les options.
binding-no-such-button = aucune touche ni aucun bouton ne s’appelle « { $name } ». Un nom s’écrit comme « space », « at:w », « mouse:left » ou « pad:a ».
binding-not-a-binding = { $value } n’est pas une commande : il faut un nom, ou sous « on » un nom ou une liste de deux ou quatre boutons.
binding-not-a-pair = { $value } n’est pas une liste de deux nombres.
binding-two-interactions = une commande ne peut pas avoir à la fois « { $first } » et « { $second } ».
binding-after-alone = « after » demande « sequence », le délai maximal entre deux appuis, en millisecondes.
binding-too-long = une combinaison ou une séquence compte au plus { $most } boutons.
binding-too-many = il y a { $count } commandes, et la limite est de { $most }.
binding-shared = { $value } sert aussi à { $other }, et donne donc les deux actions.
binding-must-stay = { $value } est réservé à cette action, et doit rester parmi ses commandes.

mapping-skipped = { $cause } Cette ligne est ignorée.
mapping-bad-id = « { $text } » n’est pas un identifiant de manette, qui compte 32 chiffres hexadécimaux.
mapping-bad-control = aucune commande ne s’appelle « { $text } ».
mapping-bad-field = « { $text } » n’est pas une commande suivie de sa source, comme « a:b0 », « dpup:h0.1 » ou « lefty:a1~ ».
mapping-empty = aucune commande n’est donnée.

why-nothing = { $button } : { $reason }
why-not-action = { $button } n’a pas donné { $action } : { $reason }
why-unbound = ne sert à aucune action
why-inactive = le contexte « { $context } » est inactif
why-consumed = le contexte « { $context } » a pris l’appui
why-lost-to-chord = la combinaison plus longue de { $winner } l’emporte
why-chord-incomplete = le reste de la combinaison n’était pas tenu
why-extra-modifier = Maj, Ctrl ou Alt était aussi enfoncée
why-sequence-started = cet appui ne fait que commencer la séquence
why-sequence-incomplete = il manquait le début de la séquence
why-too-short = il fallait tenir { $ms } ms de plus
why-too-long = l’appui a duré { $ms } ms de trop
why-first-tap = il faut un second appui
why-too-slow = le second appui avait { $ms } ms de retard
why-interrupted = l’appui a été interrompu avant la fin
why-slip = pris pour un faux mouvement
why-too-many = quatre appuis attendaient déjà

input-no-device = la souris, le clavier et les manettes ne peuvent pas être tous désactivés. Ils restent actifs.
input-no-pad-service = Les manettes sont indisponibles, mais le clavier et la souris fonctionnent ({ $reason }).
script-bad-line = cette ligne est ignorée ({ $reason }).
script-line-too-long = une ligne dépasse la limite de { $limit } octets.
language-unknown = La langue { $tag } n’est pas disponible.
language-bad-tag = « { $tag } » n’est pas un code de langue, comme fr ou pt-BR.
language-empty = ce dossier ne contient aucun fichier .ftl.
language-too-intricate = ce message dépasse la limite de { $limit } accolades et parenthèses.
language-syntax = ce n’est pas du Fluent valide ({ $reason }).
