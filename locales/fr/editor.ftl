editor-leave = Menu
editor-level = Niveau
editor-untitled = Sans titre
editor-on-terrain = Calque : terrain
editor-on-scenery = Calque : décor
editor-problems = Problèmes : { $count }
editor-solving = Arrêter ({ $percent } %)
editor-watch = Voir le parcours
editor-write = Écrire…
editor-link = Désigner { $to ->
        [path] un trajet
       *[door] une porte
    }
editor-status = { $name }{ $state ->
    [modified] { " " }(non enregistré)
    *[saved] { "" }
    } · { $column }, { $row } · { $zoom } %
editor-advice-brush = Glissez pour peindre. Le bouton droit efface, celui du milieu déplace la vue.
editor-advice-eraser = Glissez pour effacer des tuiles et des objets.
editor-advice-rectangle = Glissez d’un coin à l’autre.
editor-advice-fill = Cliquez pour remplir toute une zone d’un seul tenant.
editor-advice-picker = Cliquez sur une tuile ou un objet pour peindre avec.
editor-advice-select = Cliquez sur un objet ou encadrez une zone, puis glissez pour la déplacer.
editor-advice-link = Cliquez sur la porte qu’ouvre ce levier.
editor-advice-paste = Cliquez là où poser la copie.
editor-select-first = Sélectionnez d’abord quelque chose.
editor-copy-first = Copiez d’abord quelque chose.
editor-type-something = Tapez d’abord un nom.
editor-saved = Enregistré sous { $file }.
editor-finished = Sortie atteinte en { $time }.
editor-no-way = Aucun chemin trouvé. Les points montrent ce qui a été atteint.
editor-cannot-play = Impossible de jouer pour l’instant : { $cause }
editor-cannot-resize = La taille ne change pas : { $cause }
editor-two-numbers = il faut deux nombres entiers, comme 80 x 23.
editor-no-room-for-layer = l’éditeur a besoin d’un calque « { $name } », et la carte atteint la limite de { $limit } calques.

editor-accept = Valider
editor-cancel = Annuler
editor-close = Fermer
editor-open-title = Ouvrir un niveau
editor-open-text = Les fichiers récents viennent en premier.
editor-path-title = Ouvrir un fichier
editor-path-text = Tapez le chemin d’une carte .tmj ou .tmx.
editor-save-as-title = Enregistrer sous
editor-save-as-text = Tapez un nom. Le niveau figurera dans Niveaux, au menu principal.
editor-rename-title = Renommer
editor-rename-text = Tapez le nom affiché au début du niveau. Le menu montre son fichier, que nomme Enregistrer sous.
editor-resize-title = Redimensionner
editor-resize-text = Tapez la largeur et la hauteur, en tuiles. Le coin en bas à gauche ne bouge pas.
editor-sign-title = Panneau
editor-unsaved-title = Enregistrer les modifications ?
editor-unsaved-text = Sinon, elles seront perdues.
editor-save-first = Enregistrer
editor-discard = Abandonner les modifications
editor-changed-title = Le fichier a changé
editor-changed-text = Un autre programme l’a modifié depuis son ouverture.
editor-taken-title = Ce nom est déjà pris
editor-taken-text = Un niveau porte déjà ce nom.
editor-other-name = Choisir un autre nom
editor-overwrite = Le remplacer
editor-recover-title = Un travail non enregistré a été retrouvé
editor-recover-text = L’éditeur s’est fermé avant son enregistrement.
editor-recover = Le reprendre
editor-start-afresh = Le mettre de côté
editor-problems-title = Problèmes
editor-problems-text = Choisissez-en un pour vous y rendre.
editor-no-problem-title = Aucun problème
editor-no-problem-text = Le niveau est prêt à être joué.
editor-help-text = Le bouton gauche utilise l’outil, le droit efface, celui du milieu déplace la vue et la molette zoome. Les raccourcis se changent dans les options.

class-solid = Sol
class-one-way = Corniche
class-spikes = Piques
class-backwall = Mur de fond
class-bush = Buisson
class-rock = Rocher
class-flowers = Fleurs
class-fence = Barrière
class-vine = Liane
class-mushroom = Champignon
class-tree = Arbre
class-start = Départ
class-exit = Sortie
class-checkpoint = Point de passage
class-sign = Panneau
class-spring = Ressort
class-platform = Plateforme mobile
class-crumble = Bloc friable
class-refill = Recharge de ruée
class-switch = Levier
class-door = Porte
class-key = Clé
class-chest = Coffre
class-encounter = Monstre

property-name = Nom
property-size = Taille
property-theme = Thème
property-text = Texte
property-dx = Trajet horizontal (tuiles)
property-dy = Trajet vertical (tuiles)
property-seconds = Secondes par aller
property-door = Ouvre
property-locked = S’ouvre avec une clé
property-item = Objet
property-count = Quantité
property-encounter = Combat
property-length = Longueur (tuiles)

theme-meadow = Prairie
theme-cavern = Caverne
theme-citadel = Citadelle

solve-found = C’est faisable : un parcours de { $time } a été trouvé.
solve-no-way = Aucun chemin trouvé. Le héros a atteint { $count } cases, la plus à droite en colonne { $column }, ligne { $row }.
report-clean = Chaque trésor est à portée, et aucune impasse n’a été trouvée.
report-incomplete = La recherche a manqué de temps : ce rapport en dit peut-être trop, ou pas assez.
report-no-route = Aucun chemin trouvé vers la sortie.
report-unreached = Aucun chemin trouvé vers ceci : { $class }, colonne { $column }, ligne { $row }.
report-dead-end-checkpoint = Impasse : aucun chemin trouvé vers la sortie depuis le point de passage, colonne { $column }, ligne { $row }.
report-dead-end-key-spent = Impasse : aucun chemin trouvé vers la sortie une fois qu’une clé a ouvert la porte, colonne { $column }, ligne { $row }.
report-dead-end-opened = Impasse : aucun chemin trouvé vers la sortie une fois ceci utilisé : { $class }, colonne { $column }, ligne { $row }.
report-tight-spot = Passage serré, colonne { $column }, ligne { $row } : { $steps ->
        [0] aucun pas
       *[other] { $steps } pas
    } de marge.
report-battle = { $encounter } : un groupe de niveau { $level } gagne { $percent } % du temps.
report-battle-too-hard = Trop dur : { $encounter }. Un groupe de niveau { $level } gagne { $percent } % du temps.
render-too-wide = un niveau de plus de { $limit } cases de large n’est pas dessiné.
render-same-file = l’image remplacerait le niveau. Donnez-lui un autre nom.
check-passed = Niveaux vérifiés, sans problème : { $count }.
check-failed = Niveaux à corriger : { $count }.
convert-only-tmj = les niveaux ne s’écrivent qu’en .tmj.
replay-unfinished = Ce parcours n’atteint pas la sortie.
class-coin = Pièce
class-gem = Gemme, le secret du niveau
class-shop = Colporteur
simulate-past-highest = Le niveau le plus haut de l’équipe est { $level }.
editor-relink = Changer de { $to ->
        [path] trajet
       *[door] porte
    }
editor-too-fast = Ce serait plus rapide qu’une ruée. Donnez-lui plus de secondes, ou un trajet plus court.
editor-set-aside = Ce travail est conservé ; vous le trouverez dans Ouvrir.
editor-advice-place = Cliquez pour le poser. Le bouton droit efface.
solve-same-file = la rediffusion remplacerait le niveau. Donnez-lui un autre nom.
editor-sign-text = Tapez son texte ; Maj+Entrée passe à la ligne. { "{jump}" }, { "{dash}" } et { "{interact}" } affichent les touches du joueur.
editor-elsewhere = Taper un chemin…
editor-browse = Parcourir…
editor-open-filter = Niveaux (*.tmj *.tmx *.json *.TMJ *.TMX)
editor-save-filter = Niveaux (*.tmj)
editor-folder-gone = Le dossier du niveau a été déplacé ou renommé. Choisissez où l’enregistrer.

class-wind = Vent
class-current = Courant
class-water = Eau
class-faller = Stalactite
class-shooter = Cracheur
class-saw = Scie
class-path = Trajet
class-chaser = Ronces poursuivantes
class-flood = Crue
class-darkness = Obscurité
class-light = Lumière
class-cracked = Bloc fissuré
class-brazier = Brasero
class-false-wall = Faux mur
class-rope = Rondin suspendu
class-ghost = Fantôme de démonstration
property-talents = Talents
property-width = Largeur (tuiles)
property-height = Hauteur (tuiles)
property-path = Suit
property-vx = Horizontal (tuiles/s)
property-vy = Vertical (tuiles/s)
property-sink = Plongée (tuiles/s)
property-swim = Nage (tuiles/s)
property-warning = Secondes d’alerte
property-every = Secondes entre les tirs
property-delay = Secondes de retard
property-rest = Secondes de pause
property-loop = En boucle
property-lead = Avance (tuiles)
property-radius = Rayon (tuiles)
property-lit = Allumé d’emblée
editor-refused = C’est refusé : { $cause }
