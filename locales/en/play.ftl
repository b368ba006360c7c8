game-pause = Pause
hud-chest = { $interact } Open the chest
hud-switch = { $interact } Throw the switch
hud-keys = { $count ->
        [one] 1 key
       *[other] { $count } keys
    }

fate-of-jump = Jump: { $fate }
fate-of-dash = Dash: { $fate }
fate-fired = { $steps ->
        [0] fired at once
        [one] buffered, fired 1 step later
       *[other] buffered, fired { $steps } steps later
    }
fate-coyote = { $steps ->
        [one] fired 1 step after the ledge
       *[other] fired { $steps } steps after the ledge
    }
fate-off-wall = { $steps ->
        [0] fired off the wall
        [one] off the wall, 1 step later
       *[other] off the wall, { $steps } steps later
    }
fate-buffered = buffered, waiting for ground
fate-expired = ignored: no ground came in time
fate-replaced = replaced by a newer press
fate-no-dash = ignored: no dash left
fate-down = ignored: the hero was down

hud-found = Found: { $item } ×{ $count }
hud-rested = The party is rested.
hud-shop = { $interact } See the pedlar’s wares
hud-rest = { $interact } Rest
hud-gem = You found the gem!
hud-hold-to-retry = Hold { $key } to retry from the checkpoint.
hud-charm = New charm: { $charm }

fate-dash-buffered = buffered, waiting for the dash to come back
feat-done = { $name }!
technique-long-jump = Long jump
technique-skim = Skim
technique-wall-bounce = Wall bounce
technique-lift = Lift
technique-hop = Hop
technique-graze = Graze
technique-early-dash = Early dash
miss-late = { $name } missed: the jump came { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } { $technique ->
        [lift] too long after the platform stopped
        [hop] too long after landing
       *[other] after the dash had ended
    }
miss-no-ground = { $name } missed: the dash met no ground in time
miss-no-wall = Wall bounce missed: no wall was near enough
miss-not-now = { $talent ->
        [dagger] Dagger: the last one is still in flight
        [leaf] Leaf: it grows in the air, once between two landings
       *[pound] Pound: not in water, nor during another
    }
miss-nobody-free = Swap: no other hero is free
miss-no-talent = No talent: this level has none, or this hero
