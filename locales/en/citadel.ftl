sign-citadel-key = No switch for this door: it wants a key. Look back, above the top of the lift.

level-name-ramparts = The Sunset Ramparts
sign-ramparts-ride = The wall is in ruins, but its ferries still make their rounds. Miss one? It always comes back.
sign-ramparts-change = Change ferries halfway. Wait until they meet, then hop across.
sign-ramparts-turret = This ferry goes straight through the turret. You don’t! Hop up, and meet it on the other side.
sign-ramparts-thorns = Stand at the back and jump forward over the spikes: the ferry goes on without you.

level-name-clockwork = The Great Clock
sign-clockwork-lift = The clock is stuck on winter, but its lifts still run. Ride one up to the key.
sign-clockwork-hatch = The lift goes through the hatch, but leaves its passengers behind. Get off halfway and throw the switch!
sign-clockwork-pistons = Tick: one rises. Tock: the next comes down. Jump when they are level.
sign-clockwork-dial = Two locks guard the belfry. One key at ten, one key at two, then straight up to twelve.

level-name-throne = The Briar Throne
sign-throne-garden = Keep off the beds. The springs are from the orchard, and bounce just the same.
sign-throne-deep = Tired stones, and crystals from the deep. Keep moving, and dash from one crystal to the next.
sign-throne-works = Last ferry for the throne. Passengers will kindly open the gate themselves.
sign-throne-together = Stone, spring, crystal, key, ferry. All together now!
sign-throne-king = The Thorn King holds court ahead. There is no way around him. Courage!

sign-citadel-slits = The pods in the arrow slits swell before they shoot. Count the beat, then go.
sign-citadel-far = The switch is out of reach, but not for Pip. Face the gap and throw with { $talent }.
sign-citadel-fork = Over the scaffolds or through the yard: both lead to the keep.
sign-citadel-quick = Another switch, and a floor that won’t wait. Put Pip in front with { $swap } first.
sign-citadel-lock = Locked. The key hangs over the thorns behind you.
sign-citadel-gate = The ferry stops at the gate. The switch is one floor up.

sign-ramparts-wind = With the wind at your back, every jump goes further.
sign-ramparts-updraught = Rising air carries Orla. Jump in, and hold { $talent }.
sign-ramparts-against = Headwind! Dash into it along the top, or shelter in the gallery below.
sign-ramparts-chain = Glide from one updraught to the next. Let go of { $talent } before the thorns.
sign-ramparts-shear = Each crosswind pushes you under the thorns. Lean against it as you rise.
sign-ramparts-dive = One long glide. Follow the coins, and let go to drop.

sign-clockwork-wheel = Every wheel comes round again. Step on low, step off high.
sign-clockwork-teeth = These wheels bite. Wait on the hub until a tooth has passed.
sign-clockwork-fork = Up the chain, or across by the shuttles. They meet at the top.
sign-clockwork-belt = The belt knows the way: up, over and under.

sign-throne-ways = The high road has a chest. The low road has a loose ceiling.
sign-throne-fire = This door opens to a flame. Orla lights the brazier with { $talent }.
sign-throne-gate = The switch is up by the ledge, a dagger’s throw away.
sign-throne-run = The King is coming. Run! Keep high at the end, and you can drop on his crown.

level-name-gale = The Howling Gale
sign-gale-curtain = No dash gets through this squall. Skim: hold { $down } and { $right }, press { $dash }, then { $jump } at the edge.
sign-gale-low = A long jump would meet the thorns. A skim stays under them.
sign-gale-against = Now back, into the wind. Take off at the very edge, and skim under the thorns.
sign-gale-teeth = Too strong to run in, too rough to glide in. Skim!
sign-gale-storm = The briars ride the storm. Skim, land, skim again, and never stop.

level-name-escapement = The Escapement
sign-escapement-sling = This one throws you sideways. Jump as it stops, holding { $right }.
sign-escapement-weights = Slip under each weight, then wall bounce off its bare side.
sign-escapement-great = The great piston. Jump as it stops, and dash { $up } at the very top.
