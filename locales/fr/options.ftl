options-title = Options
options-general = Général
options-game-keys = Touches du jeu
options-editor-keys = Touches de l’éditeur
options-gamepad = Manette
options-back = Retour
options-on = Oui
options-off = Non
options-pads = Manettes
options-sticks = Sticks : brut (anneau), filtré (point)

option-vsync = Synchro verticale
option-vsync-help = Attend l’écran avant d’afficher chaque image, pour qu’elle ne se déchire jamais.
option-language = Langue
option-language-help = La langue des menus, des panneaux et du nom des touches.
option-frame-cap = Limite d’images
option-frame-cap-help = Le nombre maximal d’images par seconde sans synchro verticale. La vitesse du jeu ne change pas.
option-frame-cap-value = { $value } i/s
option-full-screen = Plein écran
option-full-screen-help = Occupe tout l’écran.
option-opposites = Gauche et droite
option-opposites-help = Quand deux directions opposées sont tenues, elles s’annulent ou la dernière l’emporte.
option-opposites-neutral = S’annulent
option-opposites-newest = La dernière gagne
option-wider-windows = Sauts indulgents
option-wider-windows-help = Laisse plus de temps pour sauter après un rebord (temps du coyote) et avant d’atterrir (saut mémorisé). Un pas dure un soixantième de seconde.
option-wider-windows-value = { $value ->
        [0] Standard
       *[other] +{ $value } pas
    }
option-game-speed = Vitesse du jeu
option-game-speed-help = Ralentit tout le niveau. Les sauts et les ruées vont aussi loin.
option-game-speed-value = { $value } %
option-full-jumps = Sauts complets
option-full-jumps-help = Chaque saut atteint toute sa hauteur, sans avoir à tenir le bouton.
option-press-overlay = Expliquer les appuis
option-press-overlay-help = Indique en jeu ce qu’est devenu chaque appui sur le saut ou la ruée.
option-monitor = Moniteur d’entrées
option-monitor-help = Montre en direct le clavier, la souris et les manettes, et ce que le jeu en comprend.
options-monitor = Ouvrir
option-deadzone = Zone morte
option-deadzone-help = La course d’un stick qui ne compte pas. Augmentez-la si le héros avance tout seul.
option-deadzone-value = { $value } %
option-rumble = Vibrations
option-rumble-help = La force des vibrations de la manette.
option-rumble-value = { $value ->
        [0] Aucune
       *[other] { $value } %
    }
option-preset = Préréglages
option-preset-help = Remplace toutes les touches du jeu. « Une main » utilise les flèches et les touches voisines.
options-preset-arrows = Flèches
options-preset-one-hand = Une main
option-reset = Réglages d’origine
option-reset-help = Remet toutes les commandes de cet onglet comme au premier jour.
options-reset = Rétablir

action-gauche = Gauche
action-droite = Droite
action-haut = Viser en haut
action-bas = Viser en bas
action-sauter = Sauter
action-dash = Ruée
action-interagir = Interagir
action-sauvegarder = Enregistrer
action-annuler = Annuler
action-refaire = Rétablir
action-copier = Copier
action-coller = Coller
action-testRapide = Test rapide
action-grille = Grille
action-aide = Aide
action-renommer = Renommer
action-nouveau = Nouveau
action-ouvrir = Ouvrir
action-sauvegarderSous = Enregistrer sous
action-redimensionner = Redimensionner
action-couper = Couper
action-supprimer = Supprimer
action-miroirHorizontal = Miroir horizontal
action-miroirVertical = Miroir vertical
action-pinceau = Pinceau
action-gomme = Gomme
action-rectangle = Rectangle
action-remplir = Remplir
action-pipette = Pipette
action-selection = Sélection
action-calque = Changer de calque
action-testIci = Tester au pointeur
action-resoudre = Est-il faisable ?
action-zoomAvant = Zoom avant
action-zoomArriere = Zoom arrière
action-vueGauche = Vue à gauche
action-vueDroite = Vue à droite
action-vueHaut = Vue en haut
action-vueBas = Vue en bas

bindings-help-jeu = Chaque action accepte jusqu’à trois touches ou boutons de souris. Si la touche sert déjà, les deux actions font l’échange.
bindings-help-editeur = Un raccourci est une touche, avec Ctrl, Maj ou Alt si vous voulez. S’il sert déjà, les deux commandes font l’échange.
bindings-help-manette = Chaque action accepte jusqu’à trois commandes. Une direction réunit la croix et le stick gauche.
bindings-empty = Ajouter
bindings-reset = Cet onglet a retrouvé ses réglages d’origine.
bindings-last = « { $action } » doit garder au moins une commande.

capture-ask-key = Appuyez sur une touche ou un bouton de la souris
capture-ask-chord = Tapez le raccourci
capture-ask-pad = Appuyez sur un bouton, une gâchette ou une direction
capture-no-pad = Branchez d’abord une manette.
capture-cancelled = Annulé. Rien n’a changé.
capture-bound = « { $action } » est maintenant sur { $key }.
capture-swapped = « { $action } » est maintenant sur { $key }, et « { $other } » passe sur { $old }.
capture-taken = « { $action } » est maintenant sur { $key }, que « { $other } » n’utilise plus.
capture-reserved = { $key } : cette commande est réservée et ne peut pas être attribuée.
capture-would-unbind = { $key } est la seule commande de « { $other } ». Donnez-lui-en d’abord une autre.

option-battle-speed = Vitesse des combats
option-battle-speed-help = La vitesse à laquelle se déroulent les combats. Les dés tombent pareil à toutes les vitesses.
option-battle-speed-normal = Normale
option-battle-speed-double = Double
option-battle-speed-instant = Instantanée
option-own-heroes = Chacun son héros
option-own-heroes-help = Au combat, répartit les héros entre les joueurs, ou entre les manettes qui servent. La souris commande tout le monde.
options-comfort = Confort
option-music = Musique
option-music-help = Le volume des musiques.
option-music-value = { $value } %
option-effects = Bruitages
option-effects-help = Le volume des mouvements, des combats et des menus.
option-effects-value = { $value } %
option-shake = Secousses de l’écran
option-shake-help = Secoue l’image lors d’une ruée, d’une chute ou d’un coup violent.
option-flashes = Éclairs lumineux
option-flashes-help = Fait clignoter l’image lors d’une chute ou d’une gemme, et un combattant touché.
option-large-text = Grand texte
option-large-text-help = Agrandit le texte de tous les écrans.
option-extra-dashes = Ruées en plus
option-extra-dashes-help = Permet plusieurs ruées avant de toucher le sol.
option-extra-dashes-value = { $value ->
    [0] Aucune
    *[other] +{ $value }
    }
option-no-hazards = Pièges inoffensifs
option-no-hazards-help = Les pics ne font rien, et un gouffre vous redépose sur son bord.
