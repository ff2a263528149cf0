/**
 * The words that a take may use freely, without their endings. Words of results, occasions, feelings, hindsight and
 * past time are left out on purpose: a word belongs here only if it cannot tell how a game went.
 */

/** Terms of play. A sentence with none of them, and no champion, ability or item, is not about the game. */
export const GAME_TERMS = `
ability ad adc aggro airborne ally ambush aoe ap area armor armour assassin attack aura auto backline bait barrier
blink bot bottom bounty bruiser brush buff burst bush camp carry cast caster cc channel charm chase choke chokepoint
cleanse clear collapse combat combo comp composition contest control cooldown counterattack crit critical crowd cs
damage dash debuff defence defend defender defense defensive disengage dive diver dodge dps draft duel duelist
duellist e enchanter enemy energy engage exhaust experience farm fight fighter flank flash fog freeze frontline gank
gold group harass haste heal health hp ignite initiate initiation initiator invade item juggernaut jungle jungler kit
kite knockback knockup lane laner level lifesteal lineup lockdown macro mage magic mana map marksman marksmen matchup
melee mid minion mobility monster objective opponent passive peel penetration pick pit plate plating poke position
pressure projectile push q r range recall regen regeneration regroup reset resistance retreat river roam root rotate
rotation rune scout scuttle shield shove shutdown siege skill skillshot skirmish slow smite snare snowball spell
splitpush squishy stack stall stasis stat stealth structure stun summoner support suppress suppression sustain sweeper
tank tanky target taunt teamfight teammate teleport tempo tenacity terrain trade trinket ult ultimate untargetable
vision w wall ward wave waveclear xp zone
`;

export const OTHER_WORDS = `
a ablaze able about above absolute absorb accelerate access accessible accident accumulate accuracy accurate achieve
acid acquire across act action activate activation active activity actual actually adapt adaptive add addition
additional adequate adjacent adjust advance afar affect afflict afford afield after aftershock afterward afterwards
against aggression aggressive agile agility aid aim air alarm alert align alike all allied almost aloft alone along
alongside also alter alternate alternative although altogether amid ammo ammunition among amount amp amplification an
anchor and angle animation answer anti anticipate any anybody anyone anything anyway anywhere apart appear apply
approach appropriate arc arcane are arena arise arm army around arrival arrive arrow artillery as aside asleep aspect
assault asset assist assistance assume at attach attacker attempt attention attract attractive attribute augment
autoattack automatic automatically average avoid aware awareness away awkward axe back backliner backstab backup
backward backwards bad balance ball bandage banner bar barely barrage barrel bash basic basically basis batter battle
battlefield be beacon beam bear beast because become before beforehand begin being belong below bend beneath
beneficial berserk beside besides best better between beyond big bind bird bit bite black blade blanket blast
blastcone blaze bleed blind blizzard blood bloom blow blue body bodyguard bola bolster bolt bomb bombard bond bonus
boomerang boot both bother botside bought boulder bounce bound bow box brace bramble brawl brawler bread break breaker
breath breathe breathing bridge brief bright bring brittle broad broken brought bruise brunt brutal bubble buckler
buffer build built bulk bulky bullet bully bulwark bunch burden burn burrow burstiness bursty bury busy but butt
butter button buyer by bypass cage call calm camouflage cancel cannon cannonball capability capable capacity
capitalise capitalize card care careful careless case cash cask cat catch catcher category caught cause caution
cautious cease center central centre chain chainable chakram challenge champion chance change chaos chaotic character
charge cheap check chemical chemtech chew chill chip choice chomper choose chop chosen chunk chunky circle clash class
classic claw cleanly cleanup cleave clever click cloak clock clone cloud clump cluster cocoon coin cold collateral
collect collide collision colossal combination combine come comet comfortable command commit commitment common
commonly communicate companion compare compensate compete completely complex complicate component compound compromise
conceal concede concentrate concept concern concussive condition cone confront confrontation confuse confusion conjure
connect connection consecutive consequence consequently conserve consider considerable consist consistency consistent
constant constrict consumable consume consumption contact contain contestable context continue continuous contrast
contribute contribution convenient converge conversion convert coordinate coordination cope copy core corner corpse
correct corridor corrode corrosive corrupt cost costly count counteract counterengage countergank counterjungle
counterplay cover cow crab crack crash crazy create creature creep crest cripple cross crossbow crossmap crowdcontrol
crucial crush crystal cue cure currency current curse cushion cut cycle dagger dance danger dangerous dare dark
darkness dart deadly deal dealer dealt decay decent deceptive decision decoy decrease dedicated deduce deep default
defensible define deflect degree delay deliberate deliver delivery demand demolish demon demonic denial dense
dependable dependent deplete deploy deprive depth derive descend design desperate despite destination destructive
detect detection deter determine deterrent detonate detonation devastate devastating develop device devote devour
deward dictate differ different difficult difficulty dig dimension direct direction disable disappear
disarm discharge discipline disengagement disguise dish dismount disperse displace displacement disrupt disruption
disruptive disruptor dissipate distance distant distinct distract distraction distribute disturb divide do does dome
dominant door double down downside downward drag dragonfire drain dramatic drastic draw drawback drawn drift drill
drive drop drowsy dry due dump duo durability durable duration during duty dynamic each early earn earth earthquake
ease easy eat eaten ebb echo economic economy effect effective effectiveness efficiency efficient effort either
electric electricity electrocute element elemental else elsewhere elusive emanate emblem emerge emergency emit emperor
empty encase enchant encounter encourage endlessly endure energize engagement engine enlarge enormous enrage
ensnare ensure entangle enter entire entrance entry envelop environment epic equal equalise equalize equip equipment
equivalent erase error erupt escalate escort especially essence essential establish evade evasive even every everybody
everyone everywhere evolution evolve exact example exceed excellent except exception exceptional excess excessive
exchange exclusive execution exert exist exit expand expend expense expensive expert expire explode exploit
exploitable explosion explosive expose extend extension extensive extent extra extract extreme eye face facecheck
factor fade fairly familiar far farther fast fatal favor favorable favour favourable fear feather feature feed feet
ferocity few field figure fill find fine fire fireball firepower firing firm fish fissure fist fit fix flag flame
flare flat flay flee flexibility flexible flight fling flip float floor flow flurry fly focus foe follow followup foot
foothold for foremost forge forgive form formation formidable forth fortify fortress forward foundation fountain
fraction fragile fray free freedom frenzy frequent fresh friend friendly from front frontal frontliner frost frozen
fuel full fully function fundamental funnel further fury gain gamble ganker gate gather gauge gauntlet gear general
generate get giant gigantic given glacial glass global glow go goal good grab gradual grapple great green grenade
grievous grind grip gromp ground grow grown growth guess guide gun gust habit hail half halfway hallmark halt hammer
hamper hand handle handy hang harassment hard hardest hardly harm harmful harmless harpoon harvest has haul have
having havoc hawk hazard he head headache headbutt headshot healer healthbar healthy heart heat heavily heavy hefty
height held helpful helpless hence her here hers herself hextech hidden hide high him himself hinder hinge his hit
hitbox hold holder hole homing honeyfruit hook hop hot hover how however huge human hunt hunter hurl hurricane hurry
hurt hybrid hyper hypercarry ice icicle iconic icy idea ideal identical identity if ignore illusion image imbue
immediate immense immobile immobilise immobility immobilize immortal immune immunity impact impair impale impassable
impervious importance important impose improvement in inability incapacitate incentive include income incoming
incredible independent indicate indicator indirect individual ineffective infect infernal infinite inflict influence
influx inform information infuse inherent initial injection innate inner input inside insight instance instant
instantly instead insurance intend intense intent interact interaction intercept interfere interrupt interruptible
interval into introduce invest investment invisibility invisible invite involve invulnerability invulnerable inward is
isolate isolated isolation it itemise itemize its itself javelin jg job join jump keen keg kept key keystone kick kind
knee knife knock knockdown known krug label lack lamb lance land lantern large largely laser lash lasso latch late
lategame launch lay layer lean leap learn least leave leech leeway leg length lengthy lens less lethal lethality
leverage liability liable lie life lifeline lifespan light lightning like likely limit line linger link list literally
little live load lob local locate location lock lockup lone long longer look loom loop loose lot lotus low lump lunge
lure lurk mace machine made magical magnet main mainly maintain major manage management maneuver manipulate
manipulation manoeuvre manual many march margin mark mask mass massive master max maximise maximize maximum maybe
meaningful meant measure mechanic mechanism medium meet melt member menace mere mess messy meteor meter method midair
middle midgame mimic mind mine minefield mini minigun minimal minimap minimise minimize minimum minor minotaur mirror
misposition mispositioned miss missile misstep mist mistake mitigate mitigation mix mobile mode moderate modest modify
moment money monitor monk moon more morph most mostly motion mount mountain move movement much multi multiple multiply
mushroom name narrow nashor nasty natural nature near nearby nearly necessary necessity needle negate negative neither
net neutral neutralise neutralize neutralizer new next nightmare nimble no noise non nor normal not notable notably
notice notorious notoriously nova now nuke nullify number numerous obliterate obscure observe obstacle obtain obvious
occasional occupy occur ocean of off offence offense offensive offset often omnivamp on once one oneself ongoing
onslaught onto open opener operate opportunity oppose opposing opposite opposition oppressive optimal optimise
optimize option optional or orb orbit order ordinary orient origin original other otherwise out outdamage outduel
outer outfarm outheal outlast outlet outmaneuver outmanoeuvre outpace outplay outpoke output outright outrun outshove
outside outtrade outward outweigh over overall overcharge overcome overcommit overextend overextension overhead
overheat overlap overload overly overrun overshoot overstay overstep overwhelm own owner pace pack pain painful pair
paper parallel parry part partial particular partly partner pass past path pathing pathway patience patient pattern
pause pay payload payoff payout peak peeler pelt penalty pendant penetrate people pepper per percent percentage
perfect perform perhaps period periodic permanent permission permit persist persistent person personal pet petrify
phase physical picture piece pierce pile pillar pin pinch pink pistol place placement plain plan plant plasma play
player playmaker playmaking playstyle plenty plot plume plus pocket point poison poisonous polymorph pool poor pop
popular portal portion pose positional positive possibility possible possibly potency potent potential potion pounce
pour power powerful powerspike practical precious precise precision predict predictable preempt prefer preference
premier prep preparation prepare presence present preserve press pressurise pressurize pretty prey price primary prime
principle prior prioritise prioritize priority prison probably probe problem proc process produce profit progress
project prolong prompt prone propel proper property proportion protection protective protector prowl proximity pull
pulse pummel punch punishable pure purify purple purpose pursue pursuit put quadrant quality quantity quarter quick
quiet quill quit quite radiate radius rage rain raise rally ram ramp rampart random rank rapid raptor rare rate rather
ravage raw re reach react reaction reactivate reactive read real realistic realm reappear rear reason reasonable
recast receive recharge reckless recoil recommend red redirect reduction reengage refill reflect refresh refund refuse
regain regardless regenerate region regular reinforce relative release relentless relevant reliable reliably reliance
reliant relief relieve reload relocate remember remnant remount removal remove renew repair repeat repeatedly repel
replace replenish reply reposition represent requirement rescue reserve resilience resilient resist resource respect
respective respond response responsibility responsible restore restrict resurrect retain retaliate retrieve return
reveal reverse revert revival revive revolve rewind rhythm ricochet rid ride rifle rift right ring rip riposte ripple
rise risk risky roamer roar rock rocket role roll room rope rough roughly round route routine row rule run rupture
rush sacrifice safe safeguard safety same sanctuary sand sap sapling satchel save scan scary scatter scent scorch
scrap scream screen scryer scythe search secondary section security see seed seek seen seize select self sell send
sense sensible sentinel separate sequence serious set setup several severe shackle shadow shape shard share shark
sharp shatter shave she shell shelter shift shock shockwave shoot shop short shorten shot shotgun show shower shrapnel
shred shrink shroud shrug shuriken shut side sidelane sidelaner sidestep sideways sight sigil sign signal signature
significant silence similar simple simply simultaneous since single singular siphon sit situation sizable size
sizeable skewer skip skirmisher slam slash sleep slice slide slight sling slip slippery slot small smart smash smoke
smooth snap sneak snip snipe sniper snowbally so soak soft soften solar soldier sole solid solo solution solve some
somebody someone something sometimes somewhat somewhere sonic sooner sort sound source space spacing spam span spare
spark spear special specialist speciality specialty specific spectral speed speedy spellcast spend spent sphere spider
spiderling spike spin spirit splash split spore spot spray spread spree spring sprint squad squeeze squish stab stabilise
stabilize stable stage stagger stalemate stance stand standard standoff staple start starve static station stationary
statue stay steady steep steer step steroid stick sticky sting stipend stock stockpile stone stop stopwatch store
storm straggler straight straightforward strand stranded strategic strategy stray streak stream strength stretch
strict strike string strip stroke strong strongside struck stuck sturdy style subsequent substantial subtle successive
such suck sudden suffer sufficient suggest suitable sum summon sun super supply supportive surface surge surprise
surround survivability survival susceptible suspend swallow swap swarm sweeping sweet swell swift swing swipe swirl switch
sword synergise synergize synergy system tackle tactic tactical tag tail taker tandem tangle tankier tankiness tax
team teamwork tear technique telegraph telegraphed tell temporarily temporary tempt tempting tendency tendril tension
tentacle term territory terror test tether textbook than thanks that the their them themselves then there thereby
therefore these they thick thin think thirst this thorn those though thread threat threshold thrives through
throughout throw thrown thrust thus tick tide tie tier tight tilt time timer timing tiny tip to together toggle toll
tomb too tool toolkit top topside tornado torrent toss total totem touch tough toward towards toxic trace track
tradeoff traditional trait trample transfer transform transition translate transport trap travel traverse treat tree
tremendous trend trick tricky trident trigger trip trouble true truly try tsunami tumble tunnel turn twice twin twirl
type typical unattended unavoidable unaware unblockable unchecked uncontested unconventional uncover undead undefended
under underestimate underneath understand undetected undo undodgeable unexpected unfold unforgiving uninterrupted
unique unit unkillable unleash unless unlike unlimited unload unlock unmissable unnoticed unprotected unpunished
unreliable unsafe unscathed unseen unsuspecting until unusual unwarded up upfront upgrade upon upper uproot upside
uptime upward urgent usable usage use useful useless user usual utilise utility utilize vacuum valuable value vamp
vanish variable variety vary vast vault veil venom versatile versatility version versus very via viable vicinity
victim view vigilant vine virtually visibility visible visit visual vital void voidling volatile volley volume vortex
vulnerability vulnerable wade wager wait wake walk wander war warden warn warp warrior wary waste watch water way weak
weaken weakness weakside wealth weapon wear wearer weather weave web weigh weight well what whatever wheel when
whenever where whereas wherever whether which whichever while whilst whip whirl whirlwind white whittle who whoever
whom whose why wide width wield wielder wild wind windfall window windup wing with withdraw wither within without
withstand wolf wolves worry worse worst worth worthwhile wound wreak wrong yank yellow yet yield yordle you your
yourself zap zombie
`;
