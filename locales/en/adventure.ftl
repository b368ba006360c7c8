map-chapter = { $number }. { $name }
map-locked = Clear the levels before this one first.
map-ahead = The way on lies here.
map-gem = { $gem ->
    [none] { "" }
    [found] { " " }· Gem found
    *[hidden] { " " }· Its gem is still hidden
    }
map-best = Best time { $time }{ map-gem }
map-cleared = Cleared{ map-gem }
map-totals = Levels { $cleared }/{ $count }{ $most_gems ->
    [0] { "" }
    *[other] { " " }· Gems { $gems }/{ $most_gems }
    } · { shop-price }
map-party = Party
map-shop = Pedlar
map-players = Players
map-menu = Main menu
hints-map = { $confirm } Go · { $back } Menu
story-next = Next
story-skip = Skip
story-end = The End
story-figures = Thank you for playing! Time in levels { $time } · Falls { NUMBER($deaths) } · Party level { $level }{ $count ->
    [0] { "" }
    *[other] { " " }· Gems { $gems }/{ $count }
    }. The map stays open, for gems and for better times.
party-title = Party
party-standing = Level { $level } · { $left ->
    [0] the highest
    *[other] { NUMBER($left) } experience to the next
    } · { shop-price }
party-advice = Pick an item, then a hero. Outside a battle an item heals all that its dice can. Checkpoints and the map rest the party for free.
party-back = Back
party-no-use = That would do no good now.
party-armour = Armour
party-accuracy = Accuracy
party-magic = Magic
party-agility = Agility
party-power = Power
party-save = Save
party-special = Special: { $name }
party-spell = { $name } · { battle-mana } { $cost }
party-spell-later = { $name } · at level { $level }
hints-party = { $confirm } Use · { $back } Back
shop-title = The pedlar’s wares
shop-advice = New wares come in as the adventure goes on. Coins lie along the way, and each level hides a gem that is worth many.
shop-back = Leave
shop-price = { $coins ->
    [one] { NUMBER($coins) } coin
    *[other] { NUMBER($coins) } coins
    }
shop-held = In the bag: { $count }
shop-too-dear = Not enough coins.
shop-bag-full = The bag holds no more of those.
hints-shop = { $confirm } Buy · { $back } Leave
party-hero-state = { battle-health } { $health }/{ $most_health } · { battle-mana } { $mana }/{ $most_mana }
party-cancel = Cancel
map-extra = ★ { $name }
map-needs-gems = A hard way, for a full party with { $count } gems.
map-rush = Boss rush
rush-rules = One after another, with one bag of items. A defeat starts it over.
rush-start = Start
rush-next = Next boss
rush-beaten = { $name }: beaten in round { $count }
rush-total = All beaten! Rounds in all: { $count }
rush-best = Fewest rounds with these battle options: { $count }
medals-next = { $medal ->
        [gold] Gold
        [silver] Silver
       *[bronze] Bronze
    } takes { $time }
medals-all = All three medals!
medals-race = Race the { $medal ->
        [gold] gold
       *[silver] silver
    } ghost
medals-no-ghost = This level has no ghost for that medal. Race the clock!
records-assisted = Among runs with assists
records-together = Among runs played together
records-assisted-together = Among runs played together with assists
finish-battles = Battles { $count }
finish-ahead = { $time } ahead of the ghost
finish-behind = { $time } behind the ghost
finish-save = Save it for a friend
finish-saved = Saved as { $file }. A friend who drops it on their window races it.
