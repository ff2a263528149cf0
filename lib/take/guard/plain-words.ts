/**
 * The words that a take may use freely, without their endings. Words of results, occasions, feelings, hindsight and
 * past time are left out on purpose: a word belongs here only if it cannot tell how a game went.
 */

/** Terms of play. A sentence with none of them, and no champion, ability or item, is not about the game. */
export const GAME_TERMS = `
ability ad adc aggro airborne ally ambush aoe ap area armor armour assassin attack aura auto backline bait barrier blink
bot bottom bounty bruiser brush buff burst bush camp carry cast caster cc channel charm chase choke chokepoint cleanse
clear collapse combat combo comp composition contest control cooldown counter counterattack crit critical crowd cs damage
dash debuff defence defend defender defense defensive disengage dive diver dodge dps draft duel duelist duellist enchanter
enemy energy engage exhaust experience farm fight fighter flank flash fog freeze frontline gank gold group harass haste heal
health hp ignite initiate initiation initiator invade item juggernaut jungle jungler kit kite knockback knockup lane laner
level lifesteal lineup lockdown macro mage magic mana map marksman marksmen matchup melee mid minion mobility monster
objective opponent passive peel penetration pick pit plate plating poke position pressure projectile push range recall
regen regeneration regroup reset resistance retreat river roam root rotate rotation rune scale scout scuttle shield shove
shutdown siege skill skillshot skirmish slow smite snare snowball spell splitpush squishy stack stall stasis stat stealth
structure stun summoner support suppress suppression sustain sweeper tank tanky target taunt teamfight teammate teleport
tempo tenacity terrain trade trinket ult ultimate untargetable vision wall ward wave waveclear xp zone q w e r
`;

export const OTHER_WORDS = `
a about above across against all almost along alongside also although always among an and any anyone anything anywhere
apart are around as at away back be because before being below beneath beside besides between beyond both but by
despite do does during each either else elsewhere enough especially even every everyone far few for from further he her
hers herself him himself his how however if in inside instead into is it its itself least less like many more most much
near nearby neither no nor not of off often on once one oneself onto or other otherwise out outside own per plus quite
rather regardless same several she since so some someone something sometimes somewhere such than that the their them
themselves then there thereby therefore these they this those though through throughout thus to together too toward
towards under unless unlike until upon versus very via well what whatever when whenever where whereas wherever whether
which whichever while who whoever whom whose why with within without yet you your yourself after afterward afterwards
has have having here now next up down over past top blue red side team player champion
absorb accelerate accept access accuracy accurate acid act action activate activation active adapt adaptive add addition
additional adjacent adjust advance affect afford aggression aggressive agile agility aid aim air alert align allied alone
alternate alternative amount amplify anchor angle anti anticipate apply approach arc arcane arm army arrival arrive arrow
artillery assault assist assistance attach attacker attempt attention attract automatic automatically avoid aware
awareness awkward axe backstab backup backward backwards bad balance ball banner bar barrage barrel bash basic battle
battlefield beam bear beast beat become begin best better big bind bite blade blanket blast bleed blind blood blow body
bodyguard bolster bolt bomb bond bonus boomerang boot bother bounce bound box brawl brawler break breath breathe brief bring
brittle broad broken bubble buffer build built bulk bulky bullet bully bunch burn burrow busy butt button bypass cage call
calm camouflage cancel cannon capability capable capitalise capitalize card care careful careless case cash cask catch caught
cause caution cautious center central centre chain challenge chance change chaos chaotic charge cheap check chew chill chip
choice choose chop chosen chunk circle clash class classic claw clean cleave click clock clone cloak cloud clump cluster
coin cold collect collide collision combination combine come comfortable command commit commitment common companion compare
compensate compete component compound conceal concede concentrate concern concussive condition cone confuse connect
consecutive conserve consider considerable consistent constant consume contact contain continue continuous contribute
conversion convert coordinate coordination copy core corner corridor cost costly count counterplay cover crab crack crash
create creature creep cripple cross crossbow crucial crush crystal cue curse cushion cut cycle dagger dance danger dangerous
dare dark darkness dart deadly deal dealer dealt decay decent decision decoy decrease dedicated deep defensible define deflect
delay delete deliberate deliver demand demolish denial dense deploy design detect detection deter determine detonate
devastating devour dictate die differ difference different difficult dig direct direction disable disadvantage disappear
disarm discipline discourage dish displace displacement disrupt disruption disruptive distance distant distract distraction
divide dominant dominate door double drag drain draw drawn drift drive drop duo durability durable duration dynamic eager early
earn earth ease easy eat economy edge effect effective effectiveness efficiency efficient effort electric element elemental
elusive emerge emit empty enchant encourage endure engine enhance enormous ensure enter entire entrance entry epic equal
equalise equalize erase error erupt escort essence essential establish evade evasive evolution evolve exact example
excellent except exception exceptional excess exchange execution exert exit expand expensive expire explode exploit explosion
explosive expose extend extension extra extreme eye face factor fade fail fairly familiar fast favor favorable favour favourable
fear feather feature feed feet ferocity field fill find fire firepower firm fish fist fit fix flag flame flat flay flee flexibility
flexible flight fling flip flow flurry fly focus follow foe foot foothold form formation formidable fortify forward
foundation fragile free frenzy frequent fresh friend friendly front frost frozen fuel full function fundamental funnel fury gain
gamble gap gate gather gauge general generate get giant global glass go goal good grab gradual grapple great grenade grievous grind
grip ground grow growth guarantee guard guess guide gun half halt hammer hamper hand handle hang happen hard harm haul hazard
head headbutt healer healthy heat heavy height hidden hide high hinder hinge hit hold hole hook hop hover huge hunt hunter
hurl hurt hybrid hyper hypercarry ice icy idea ideal identity ignore immediate immense immobile immobilise immobilize
immobility immortal immune immunity impact impassable importance important impossible improve incentive include income
incoming incredible indirect individual inflict influence information inherent initial innate inner insight instance instant
insurance intend intent interact intercept interfere interrupt invest investment invisibility invisible invite invulnerability
invulnerable involve isolate isolation job join jump keen key keystone kick kind knife knock know knowledge known lack lamb land
lantern large laser latch late launch lay layer lean leap learn leave length lengthy lens lethal lethality leverage lie life
lifeline light lightning likely limit line linger link list little live load lob local locate location lock lone long look loom loop
loose lot low lunge lure lurk machine magical main maintain major manage management maneuver manoeuvre mark mass massive master max
maximise maximize maximum meaningful measure mechanic medium meet melt member menace mere method middle mind mine mini minimal
minimise minimize minimum minor mirror miss missile mispositioned misposition misstep mist mistake mitigate mix mobile mode moderate
modest moment momentum mount mountain move movement multi multiple multiply narrow natural nature necessary negate net neutral
neutralise neutralize nimble non normal notable notice nuke nullify number numerous obstacle obvious occupy ocean odds offence
offense offensive offset open opener opportunity oppose opposing opposite opposition oppressive optimal option orb order
orient origin outer outlast outnumber outplay outpace output outrange outright outrun outscale outtrade outward outweigh
overall overcommit overextend overheat overlap overload overstay overstep overwhelm pace pack pair paper parry part partial
particular partner pass path patience patient pattern pause pay payoff peak penalty people percent percentage perfect perform
period periodic permanent persist persistent personal pet phase physical piece pierce pile pillar pin pinch pink place placement
plan plant plasma play playmaker playmaking playstyle plenty pocket point poison pool poor pop portal portion pose positional
possible possibly pounce potent potential potion pour power powerful powerspike practical precious precise precision predict
predictable prefer preparation prepare presence present preserve press prey price primary prime principle priority prioritise
prioritize probe problem proc process produce profit progress prolong prone proper proportion protection protective protector
prowl proximity pull pulse punch pure purpose pursue pursuit put quadrant quality quick quiet radius rage raise rally ram ramp
random rank rapid rare rate rather raw reach react reaction reactive read real realistic rear reason reasonable reactivate recast
receive recharge reckless recover recovery redirect reduction reengage reflect refill refresh refund regain regenerate regular
reinforce relative release relentless reliable reliably reliance reliant relief relieve relocate remove renew repeat repel replace
replenish reposition require rescue reserve resilience resilient resist resource respect respond response restore restrict result
resurrect retain retaliate return reveal reverse revival revive rhythm ride rift right ring rip rise risk risky rock rocket role
roll room rope rough route routine rule run rush sacrifice safe safeguard safety sand sap sapling save scary scatter scrap screen
scythe search secondary section security see seek seen seize select self send sense separate sequence serious set setup severe
shadow shape share sharp shatter shave shell shelter shift shock shockwave shoot shop short shorten shot show shred shrink shroud
shrug shut sidelane sidestep sight sign signal signature significant silence similar simple simply simultaneous single sit
situation size skip slam slash sleep slice slide slight slip slippery slot small smart smash smoke smooth snap sneak snipe sniper
snowbally soak soft soften soldier solid solo sort source space spam span spare spear special specialist specific speed speedy
spend spent sphere spike spin spirit splash split spot spray spread spring sprint squeeze stab stabilise stabilize stable stage
stance stand standard standoff star start starve static station stationary stay steady steer step stick sticky sting stock stone
stop stopwatch store storm straggler straight strand strategic strategy stray stream strength stretch strike string strip strong struck
stuck sturdy style subsequent substantial succession successful successive sudden suffer suitable summon supply supportive surge
surprise surround survivability survival swap swarm sweep swift swing switch sword synergy synergise synergize tactic tactical tag
tail tankiness tear teamwork telegraph tell temporarily temporary tempt tension tentacle territory test tether thank thick thin thing think
threat threaten threshold throw thrown thrust tick tide tie tier tight time timer timing tiny tip toggle toll tool tornado toss total touch
tough track tradeoff trail trample transfer transform transition trap travel trend trick tricky trigger trip trouble true tunnel turn
twice twin type typical unable unaware unavoidable unblockable uncontested undefended unexpected unique unit unleash unlock unprotected
unpunished unsafe unseen unstoppable untouched unwarded upfront upgrade upper uptime urgent use useful useless user usual utility
valuable value vanish variety vary vault versatile versatility viable victim view vigilant visibility visible vital void volatile volley
vulnerability vulnerable wade wait wake walk wander war warn wary waste watch water way weak weaken weakness weapon wear wearer weather
weave weigh weight whip whirl whittle wide wield wielder wild wind window wing wipe withstand wolf wolves worry worse worst worth
worthwhile wound wrong holder owner buyer taker re mid infernal hextech chemtech raptor krug gromp nashor omnivamp vamp
amplification barrel bandage bulwark chomper constrict cocoon dragonfire ebb emperor fissure fling flare fountain glacial
harpoon hurricane icicle javelin keg knockdown lash lotus magnet meteor mushroom needle onslaught polymorph quill ravage
ricochet riposte ripple satchel scatter seed sentinel shard shuriken singular siphon spider spiderling statue swipe
thorn torrent totem tumble twirl venom vine voidling vortex whirlwind zap berserk drowsy asleep bolt brace bruise
outmaneuver outmanoeuvre unchecked unanswered isolated deny lifespan longer heavily reload ammo ammunition firing
scoreboard picture minimap probably perhaps maybe consequently overly somewhat fully largely mostly mainly
assume choke commonly context convenient correct decide deceptive disguise doubt encounter equip exceed exclusive fall feel
forth gear habit hallmark handy harmless helpless illusion inward judge label manual margin mask meter mimic mostly
notorious obscure ongoing overcome partly permit plain prompt pro professional quantity refuse relevant
resolve respective retrieve revolve sole speciality specialty spark squad stagger steep stockpile strict suck suggest
surplus swallow swell tackle tangle tax tempo term thirst tilt trait translate treat trust uncover underneath undo unfold
unreliable unsuspecting upside downside drawback yank yield understand visit volume warrior welcome willing wise
quarter super answer streak itemize itemise try sure new periodic current dramatic conjure beneficial dependent converge
fatal farther appear completely harassment afflict chemical occur optimize optimise project destination character remember
indicator gust rain fireball certain confrontation remnant due enrage prior dissipate glow homing terror aside property bit
drastic electricity corpse engagement destructive visual shackle spellcast intense actually bend infect utilize utilise
deterrent usage expend held accumulate row afar sound repeatedly made known neutralizer forgive unforgiving spacing
tankier bursty hitbox windup animation cancel outlet payload cripple stranded catcher contestable premier famous renown
signature textbook staple bread butter nightmare headache natural thrives afield frontal foremost literally hardly barely
virtually nearly roughly truly notably whilst amid aloft midair overhead halfway upward downward sideways backwards
dependable punishable predict telegraphed exploitable interruptible unavoidable uninterrupted undetected unnoticed
freedom breathing leeway liability asset burden requirement commitment investment tradeoff consequence purchase
attribute currency wealth influx injection chunky hefty sizeable sizable lump stipend payout windfall disengagement
stalemate neutral overextension facecheck deward sidestep weakside strongside topside botside crossmap midgame lategame
endlessly relentless incapacitate petrify entangle ensnare impale skewer bombard pepper pelt pummel batter hail shower
beacon burrow cannonball chakram claw comet crest dome emblem fog fortress gauntlet hawk ignite lasso orb pathing
pendant plume prison rampart rune sanctuary scent shark sigil spectral spore tether thread tomb trident tsunami web
`;
