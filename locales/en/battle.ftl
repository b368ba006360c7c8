battle-attack = Attack
battle-magic = Magic
battle-items = Items
battle-special = Special
battle-flee = Flee
battle-back = Back
battle-continue = Continue
battle-retry = Try again
battle-give-up = Retreat
battle-twin = { $name } { $letter }
battle-commander = { $name } · pad { $number }
battle-cost = { $amount } mana
battle-on = { $skill } on { $name }
battle-on-all = { $skill } on all · odds for { $name }
battle-no-mana = Not enough mana.
battle-not-charged = Act and take blows to charge it.
battle-no-target = There is nobody to use it on.
battle-no-flight = There is no running from this one.
battle-flight-cost = A failure costs the turn.
battle-round = Round { $round }{ $surprise ->
        [party] , with advantage
        [enemies] , ambushed
       *[none] { "" }
    }
battle-level = Level { $level }
battle-health = Health
battle-mana = Mana
battle-miss = Miss
battle-critical = Critical!
battle-dazed = Stunned
battle-victory = Victory!
battle-triumph = { $name } bites the dust!
battle-experience = { $coins ->
        [0] { "" }
        [one] +1 coin,{ " " }
       *[other] +{ $coins } coins,{ " " }
    }+{ $amount } experience{ $left ->
        [0] { "" }
       *[other] , { $left } more to the next level
    }
battle-level-up = Level { $level }! Health and mana grow, and are full again.
battle-learnt = Learnt: { $list }
battle-loot = Found: { $list }
battle-defeat = Defeat
battle-defeat-advice = Try again, rested and with your items back, or retreat to the last checkpoint.
battle-unknown = There is no encounter “{ $id }”. “gambade list encounters” shows them all.
hints-battle = { $confirm } Choose · { $back } Pause
hints-battle-back = { $confirm } Choose · { $back }

about-aim = { $aim ->
       *[foe] One enemy
        [foes] All enemies
        [ally] One ally
        [allies] The whole party
        [fallen-ally] Revives a fallen ally
        [self] Oneself
    }{ $test ->
        [attack] , on a roll against armour
        [save] , with a save for half
       *[none] { "" }
    }
about-damage = Damage: { $dice }, { $element }
about-heal = Heals { $dice }
about-mana = Gives { $amount } mana
about-cures = Cures poison and stun
about-condition = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } of { $condition }: { $effect }

odds-attack = { $chance } to hit, for { $damage } damage
odds-critical = { $chance } to be critical, for { $damage }
odds-save = { $chance } to land in full, for { $damage } damage
odds-saved = On a save, { $damage } damage and nothing else
odds-sure = Always lands, for { $damage } damage
odds-healing = Heals { $amount }
odds-roll = { $test ->
        [attack] d20{ $modifiers } against armour { $threshold }
        [save] Its d20{ $modifiers } must reach { $threshold }
       *[flight] d20{ $modifiers } must reach { $threshold }
    }{ $edge ->
        [advantage] , with advantage
        [disadvantage] , with disadvantage
       *[none] { "" }
    }
trait-winding-up = Winding up { $skill }
trait-weak = Weak: { $list }
trait-resistant = Resists: { $list }
trait-immune = Immune: { $list }

log-used = { $name }: { $skill }
log-winds-up = { $name } winds up { $skill } for its next turn!
log-die = d20 ({ $kept })
log-die-advantage = d20 ({ $kept }, better of { $first } and { $second })
log-die-disadvantage = d20 ({ $kept }, worse of { $first } and { $second })
log-attack = { $sum } = { $total } against { $name }’s armour { $threshold }: { $verdict ->
        [fumble] natural 1, miss
        [critical] natural 20, dice doubled!
        [success] hit
       *[failure] miss
    }
log-save = { $name } rolls { $sum } = { $total } to save on { $threshold }: { $verdict ->
        [success] saved
       *[failure] failed
    }
log-flight = { $name } rolls { $sum } = { $total } to flee on { $threshold }: { $verdict ->
        [success] away!
       *[failure] failed
    }
log-hurt = { $name } takes { $amount }: { $sum }
log-weak = weak ×2
log-resistant = resists ÷2
log-immune = immune ×0
log-saved = save ÷2
log-guarded = guard ÷2
log-healed = { $name } regains { $amount } health: { $sum }
log-refreshed = { $name } regains { $amount } mana.
log-afflicted = { $name }: { $condition } for { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }.
log-shrugged-off = { $name } shrugs off the { $condition }.
log-cured = { $name } is cured.
log-poisoned = { $name } takes { $amount } from poison.
log-dazed = { $name } is stunned, and loses the turn.
log-interrupted = { $name } loses the wind-up!
log-fell = { $name } falls.
log-transformed = { $name } becomes { $new }!
log-exhausted = The party is too tired to fight on.

source-accuracy = accuracy
source-power = power
source-magic = magic
source-save = save
source-agility = agility
source-level = level
element-physical = physical
element-fire = fire
element-ice = ice
element-lightning = lightning
element-nature = nature
element-light = light
condition-poison = poison
condition-poison-effect = { $damage } damage a turn, and disadvantage
condition-stun = stun
condition-stun-effect = loses its turn and any wind-up
condition-guard = guard
condition-guard-effect = damage is halved
condition-haste = haste
condition-haste-effect = advantage, and +{ $agility } agility

simulate-report =
    { $encounter }, party level { $level }, { $runs } runs
    Won: { NUMBER($won, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
    Rounds: { NUMBER($rounds, minimumFractionDigits: 1, maximumFractionDigits: 1) }
    Health left: { NUMBER($health, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
    Items left: { NUMBER($left, minimumFractionDigits: 1, maximumFractionDigits: 1) } of { $items }
battle-player = { $name } · player { $number }
odds-percent = { $value }%

battle-press = { $gesture ->
       *[tap] Tap on the third beat
        [hold] Hold, let go on the fourth
        [rhythm] Tap beats three to five
        [parry] Parry on the third beat
    }
battle-press-help = { $gesture ->
       *[tap] Press once, as the ring closes.
        [hold] Press and hold, then let go as the ring closes.
        [rhythm] Press three times, as each ring closes.
    }
battle-press-adds = In time, it adds { $bonus } to the roll.
battle-press-softens = In time, it takes { $percent }% off the blow.
hints-battle-press = { $confirm } Press · { $back } Pause
battle-timed = Nice!
battle-parried = Parried!
battle-exposed = Exposed!
odds-both = { $plain } ({ $timed } if timed)
about-exposes = Exposes it for { $blows ->
        [one] 1 blow
       *[other] { $blows } blows
    }: +{ $percent }% damage, and no flight or spikes
opening-stomp = Stomp
opening-pound = Pound
opening-dagger = Dagger
opening-brazier = Brazier

intent-use = Next: { $skill }
intent-wind-up = Next: winds up { $skill }
intent-summon = Next: calls { $name }
intent-fuse = Explodes in { $turns } turns
intent-feed = Next: heals its master by { $amount }
trait-exposed = Exposed for { $amount ->
        [one] 1 blow
       *[other] { $amount } blows
    }
trait-shielded = Shielded: −{ $amount }%
trait-flies = Flies: +{ $amount } armour against close blows
trait-spikes = Spiked: a close blow costs { $amount }
trait-shields = Shields the others by { $amount }%
trait-enrages = Adds { $amount } to the others’ damage
trait-exposes = The last to break exposes its master for { $amount } blows
trait-regrows = Grows back
trait-regrows-unless = Grows back, unless felled by { $element }

log-timed = { $name } times it well: +{ $bonus } to the roll.
log-parried = { $name } parries: −{ $percent }% damage.
log-scaled = The blow on { $name }: { $list }
log-scale = { $cause ->
        [shield] shielded
        [exposure] exposed
        [softening] parried
       *[difficulty] difficulty
    } ×{ $percent }%
log-opened = Opening earned: { $opening }!
log-exposed = { $name } is exposed for { $blows ->
        [one] 1 blow
       *[other] { $blows } blows
    }.
log-pricked = { $name } is pricked for { $amount }.
log-mended = { $name } regains { $amount } health.
log-regrew = { $name } grows back.
log-summoned = { $name } calls { $new }!
log-fizzed = { $name } will explode in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }!
