level-name-chasm = Crumbling Chasm
sign-chasm-run = Bridge closed for repairs. Do not stop to admire the view.
sign-chasm-pillar = A cracked pillar bars the way. Stand on top, and down it all comes!
sign-chasm-descent = Going down! Look below before each floor gives way, and steer clear of the spikes.
sign-chasm-climb = What goes down must come up. Catch your breath on the solid ledges.

level-name-geode = The Great Geode
sign-geode-refill = Jump, hold { $up } and dash through the crystal, then dash up again. Missed? Crystals grow back.
sign-geode-chain = Each crystal is one more dash. Follow the coins and find the rhythm!
sign-geode-dive = No way over, so go under! Drop, dash to the crystal, then dash up and away.
sign-geode-slant = Hold { $up } and { $right } together, and dash from crystal to crystal.

level-name-hollow = Moth Hollow
sign-hollow-pillars = Cracked pillars hold while you kick off their sides. Just don’t linger on top!
sign-hollow-moth = No light here. None at all. Please do not check. Signed: not a moth.
