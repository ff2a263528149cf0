extension:
  name: Sidecaster
  description: Spoiler-free commentary for any moment of a pro League of Legends VOD on YouTube.
explain: Explain this moment
player:
  refresh: Sidecaster was updated. Refresh this page to use it.
# The BCP 47 tag of this file, for numbers and the names of languages.
locale: en
failure:
  wait: Wait $1, then retry.
  missingModel:
    what: No model is chosen yet.
    next: Pick one in the settings.
  badAddress:
    what: The server's address is missing or not valid.
    next: Enter one like localhost:8080 in the settings.
  missingKey:
    what: No API key is saved for this address.
    next: Paste your key in the settings.
  missingPermission:
    what: Sidecaster is not allowed to contact this provider.
    next: Press "Allow access" in the settings.
  badKey:
    what: The provider did not accept your API key.
    next: Copy the whole key again, or make a new one, and paste it in the settings.
  forbidden:
    what: The provider does not allow this request from your account.
    next: Check your account's access and region, or choose another model.
  originRefused:
    what: The server refuses requests from browser extensions.
    next: Add the extension to its allowed origins. For Ollama, set OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* and restart it.
  quotaSpent:
    what: Your quota or credit with this provider is used up.
    next: Add credit, wait for the quota to renew, or choose another provider.
  rateLimited:
    what: The provider is limiting how often you can ask.
    next: Wait a little, then retry.
  unknownModel:
    what: The provider does not know this model.
    next: It may be misspelt or retired. Pick one from the list in the settings.
  rejected:
    what: The model rejected the request.
    next: Choose another chat model in the settings.
  providerDown:
    what: The provider is overloaded or having trouble.
    next: Retry in a moment.
  unreachable:
    what: The provider could not be reached.
    next: Check your internet connection, then retry.
  serverUnreachable:
    what: Nothing answered at the server's address.
    next: Check that the server is running on that port, that it allows CORS, and that the browser allows local network access.
  redirected:
    what: The address redirects elsewhere, and Sidecaster does not follow.
    next: Enter the server's final address in the settings; it may start with https.
  notAnApi:
    what: Something answered at this address, but not a model API.
    next: Check the address in the settings. It usually ends in /v1.
  stalled:
    what: The model stopped responding.
    next: Retry, or choose a faster model.
  interrupted:
    what: The answer broke off before its end.
    next: Retry. If it keeps happening, choose another model.
  emptyAnswer:
    what: The model gave no answer.
    next: It may have spent its whole allowance on reasoning. Retry, or choose another model.
  refusal:
    what: The model declined to answer.
    next: Try another moment or another model.
  noWebGpu:
    what: This browser has no usable WebGPU, which most on-device models need.
    next: Turn on graphics acceleration, or choose a processor model or a provider such as Ollama.
  gpuTooSmall:
    what: This graphics card's limits are too low for the model.
    next: Choose a model that fits in the settings.
  downloadFailed:
    what: The model could not be downloaded.
    next: Check your internet connection, then retry.
  storageFull:
    what: There is not enough disk space for this model.
    next: Free some space, delete a stored model in the settings, or choose a smaller one.
  gpuLost:
    what: The graphics card dropped the model, probably for lack of memory.
    next: Retry to load it again, or choose a smaller model.
  outOfMemory:
    what: There is not enough memory for this model.
    next: Close other programs and retry, or choose a smaller model.
  localFailure:
    what: The on-device model failed.
    next: Retry to load it again, or choose another model.
  unexpected:
    what: Something went wrong with the model.
    next: Retry. If it keeps happening, close the panel and open it again.
local:
  downloading: Downloading $1
  loading: Loading $1
  keepPanelOpen: It pauses if the side panel closes.
  cancel: Cancel
  smaller: $1 needs less memory.
popup:
  data:
    title: Games and history
    lookUps: Look up unknown games on Leaguepedia
    lookUpsHint: When you ask, a video's id, a game's id, a league and year or two team names go to lol.fandom.com.
    stored: Stored games
    none: None yet. Games that are fetched or imported appear here, and work offline.
    wiki: Leaguepedia
    import: Your files
    remove: Remove $1
    watched: History
    noHistory: No video has cards.
    untitled: Video $1
    history: Cards are kept for the last $1 videos, $2 for each.
    clear: Clear history
    confirm: Delete all cards
    confirmOne: Remove
    failed: The browser's storage could not be used.
  openPanel: Open panel
  noPanel: This browser did not open the side panel. Try its own side panel menu.
  unsaved: That change could not be saved. The disk may be full, or a newer Sidecaster may have stored the settings.
  engine:
    legend: Commentary by
    narrator: Narrator
    local: On device
    remote: Provider
  narrator:
    title: Instant, private and free
    about: Writes from the match record, with no key and no download. A model can add its take to that.
  local:
    checking: Checking this computer…
    noStorage: The browser does not let Sidecaster store models. Free some disk space, or allow site data.
    gpu:
      f16: WebGPU, 16-bit
      f32: WebGPU, 32-bit only
      software: No graphics card
      none: No WebGPU
    free: $1 free
    choose: Private and free. One download from Hugging Face, then it works offline.
    recommended: Should fit
    download: About $1 to download
    stored: $1 stored
    partial: $1 of $2 stored
    memory: $1 memory
    sees: Sees the frame
    textOnly: Text only
    small:
      gpu: Small. A model of this size made the card worse in our test.
      cpu: Small, and slow on the processor. The card is better without it.
    noWebGpu: Needs WebGPU.
    gpuTooSmall: Beyond this graphics card's limits.
    short: Needs $1 more disk space.
    action:
      download: Download
      resume: Resume
      use: Use
    inUse: In use
    delete: Delete $1
    more:
      1: 1 more model
      n: $1 more models
    test:
      run: Test this model
      running: Loading it and explaining one fixed moment. Keep this window open.
      load: Load
      firstToken: First word
      speed: Tokens / s
      seconds: $1 s
      passed: $1 of $2 sentences passed the guard
  provider:
    label: Service
    openai: OpenAI
    anthropic: Anthropic
    gemini: Google Gemini
    openrouter: OpenRouter
    ollama: Ollama
    lmstudio: LM Studio
    llamacpp: llama.cpp
    custom: Other server
  address:
    label: Address
    hint: Enter the address of any OpenAI-compatible server, such as localhost:8000 or api.example.com/v1.
  access:
    needed: Sidecaster needs your permission to contact $1.
    allow: Allow access
  key:
    label: API key
    get: Get a key
    remove: Remove
    saved: Saved. Paste another to replace it
    required: Paste your key
    optional: Only if your server asks for one
    sentTo: The key and frames go only to $1.
    unencrypted: The key and frames travel to $1 unencrypted.
  model:
    label: Model
    name: Type a model's name
    loading: Fetching the list…
    choose: Choose a model
    type: Type a name
    pick: Pick from the list
    reload: Reload the list
    sees: sees the frame
    textOnly: text only
  test:
    run: Test connection
    stop: Stop the test
    sees: Connected. It will get the frame.
    textOnly: Connected. It reads text only.
  level:
    legend: Written for
    fan: Fan
    newcomer: Newcomer
  language:
    label: Language
    hint: Language is for a model's take. The facts are in English.
  shortcut:
    none: No shortcut
    change: Change
    changeInFull: Change the shortcut
panel:
  versus: v
  side:
    blue: Blue side
    red: Red side
  settings: Settings
  follow: Follow along
  followHint: Add a card as each play ends
  stop: Stop
  retry: Retry
  askModel: Ask model
  followHeld: Follow along is counting on from the time that you typed. Check it against the screen, in case of a pause.
  gameNumber: Game $1
  unsaved:
    failed: This could not be saved, so it lasts only until the panel closes. Is the disk full?
    newer: A newer Sidecaster stored this video. That is left as it is, so what you add lasts only until the panel closes.
  drop:
    here: Drop Riot's match and timeline to use them for this video
    noVideo: Open the game's video first, then drop its files here
  sync:
    read: read
    estimated: estimated
    typed: typed
    replay: replay
    draft: before the game
    none: no clock
    advert: advert
  clock:
    correct: Correct the clock
    ask: The game clock on screen
    askForStrip: The game clock in this frame
    strip: The top of the captured frame, where the clock should be
    set: Set clock
    confirm: Yes, it shows $1
    deny: No, type it
    empty: Type the clock, like 12:34.
    ambiguous: That could mean two different times. Give minutes and two digits of seconds, like 12:05.
    outOfRange: No game clock shows that. Seconds run from 00 to 59, and games last under 100 minutes.
    unreadable: That is not a time. Type it like 12:34.
  empty:
    featured: Watch a featured game
    ready:
      what: Ready when you are
      next: Press "Explain this moment" at any point in the game. You will hear nothing of what comes later.
    noVideo:
      what: No video here
      next: Open the VOD of a pro League of Legends game, then press "Explain this moment".
    unreachable:
      what: Open a pro game on YouTube
      next: Sidecaster explains pro League of Legends VODs. If one is open in this tab, refresh the page.
    unknown:
      what: Is this a pro game?
      next: Press "Explain this moment" and Sidecaster will try to find it. Nothing is looked up until then.
    broken:
      what: This game's data could not be read
      next: Close the panel and try again. If that does not help, reinstall Sidecaster.
  notice:
    reading:
      what: Reading the clock
      next: A few more frames will settle it.
    loading:
      what: The video is still loading
      next: Ask again once the picture is there.
    unconfirmed:
      what: Is this the game clock?
      next: It was counted on from the time that you typed. A pause or a cut since then would put it out, and the card could spoil a play.
    advert:
      what: An advert is playing
      next: Ask again when the game is back.
    draft:
      what: The game has not started
      next: This is the draft or a break. Ask again once the game clock is running.
    over:
      what: The game is over at this point
      next: Seek back to any moment and ask again. If the game is still on, press the clock above to correct it.
    unrecorded:
      what: The match data stops before this moment
      next: This game's timeline is truncated, so only its opening can be explained.
    broken:
      what: That moment could not be explained
      next: Ask again. If it keeps happening, close the panel and reopen it.
    guess: Leaguepedia's start link puts this at about $1. After a pause that is too late, so check it first.
    noFrame:
      what: The picture cannot be read
      next: Pause the video and type the game clock once. It is remembered for this video.
    noClock:
      what: No game clock on screen
      next: This may be the draft, a replay or after the game. Ask again during play, or type the clock if you can see it.
    lowQuality:
      what: The clock is too small to read
      next: Raise the video quality to 720p or more and ask again, or type the clock.
    unclear:
      what: The clock is not clear in this frame
      next: Let the video play for a moment and ask again, or type the clock.
    break:
      what: The game clock is off screen
      next: This looks like a pause or a break. Ask again when play resumes, or type the clock.
  kind:
    pick: Pick
    gank: Gank
    skirmish: Skirmish
    teamfight: Teamfight
    ace: Ace
    objective: Objective
    siege: Siege
    trade: Trade
    lull: Between plays
    gap: No data
  card:
    underWay: under way
    frame: The captured frame
    bounded: The clock is hidden. By the scoreboard the game has got at least this far, so the last moments may be missing.
    noFrame: No frame was used. This is from match data alone.
    replay:
      shown: This is a replay. Here is the play being shown again.
      presumed: The clock is hidden, so this looks like a replay. Here is the last big play.
  screen:
    label: From the screen
    source: Read from the scoreboard, with no match data
    replay: This looks like a replay. The card is of the live play just before it.
    gold: 'Gold: $1'
    turrets: 'Turrets: $1'
    note: The charts grow as you watch with the panel open. Win chance comes from the gold, kills and turrets on screen, fitted to past pro games.
  by:
    record: From the match record
    take: The model's take
    checked: screened for spoilers and claims about this game. Its game knowledge is not checked
    checkedInEnglish: its English was screened for spoilers and claims about this game. The translation and its game knowledge are not checked
    retelling: written for an earlier Sidecaster, with a weaker check
    sawFrame: saw the frame
    noFrame: without the frame
    writing: $1 is writing…
    loading: Loading $1, $2%
    stopped: $1 did not finish.
    nothingAdded: $1 had nothing safe to add.
    withheld:
      1: 1 sentence could not be vouched for, and was withheld.
      n: $1 sentences could not be vouched for, and were withheld.
  ask:
    noSpoilers: Sidecaster does not say how a game goes on or ends. Ask about this moment instead.
    label: Ask about this moment
    send: Ask
  copy:
    card: Copy as Markdown
    all: Copy these cards as Markdown
    done: Copied
    failed: Could not copy
  evidence:
    title: The evidence
    seek: Watch from just before this
    seeking: Finding that moment in the video…
    cut: That moment is not in this video. It was cut out.
    unsure: The clock could not be read there, so this may not be the right moment.
    gone: The video could not be moved. Try again when it is back.
    map: Map of the play and the turrets still standing
  further:
    more: More
    catchUp: Catch me up
    nothing: There is nothing more to say of this moment.
  damage:
    title: Damage to $1's fallen
    turret: Turret
    baron: Baron
    other: Other
  study:
    title: Lane by lane
    lane: Lane
    gold: Gold lead
    farm: Farm
    post:
      top: Top
      jungle: Jungle
      mid: Mid
      bottom: Bottom
    note: Gold and farm are as of the last whole minute.
    follow: Follow a player
    nobody: Nobody
  champion:
    class:
      tank: Tank
      fighter: Fighter
      assassin: Assassin
      mage: Mage
      marksman: Marksman
      support: Support
    range:
      melee: melee
      ranged: ranged
    trait:
      engage: Starts fights.
      poke: Hurts from afar.
      pick: Catches lone enemies.
      split: Pushes side lanes.
      protect: Protects teammates.
      tank: Soaks up damage.
    ultimate: 'Ultimate: $1'
  timer:
    up: up
    baronBuff: Baron buff
    baron: Baron
    dragon: Dragon
    elder: Elder Dragon
    herald: Rift Herald
    grub: Void grubs
    atakhan: Atakhan
  state:
    goldLead: Gold lead
    winChance: Win chance
    swing: win chance
    even: Even
    unknown: Not known
    atLeast: ≥$1
    gapNote: The match data has a gap at $1. Kills and objectives may be too low, and items, the map and the win chance may be off.
    goldGapNote: The match data has had no gold figures since $1, so gold, levels and the win chance are not known.
    gold: ≈$1 gold
    turrets:
      1: 1 turret
      n: $1 turrets
    dragons:
      1: 1 dragon
      n: $1 dragons
    barons:
      1: 1 Baron
      n: $1 Barons
    level: Lv $1
    dead: Dead
    kda: Kills / deaths / assists
    note: Gold is estimated between Riot's minute snapshots. Win chance comes from the game so far, fitted to past pro games. Match data and icons are Riot Games'.
    recordNote: This game's record has no items or wards, and levels are as of the last minute. Gold and win chance are estimates from the game so far. Match data and icons are Riot Games'.
  source:
    wrong: Wrong game?
    find: Find match data
    refuted: The match record does not agree with the scoreboard here, so it is not used.
    wiki: Game found through
    licence: (CC BY-SA 3.0)
    import: From your own files
    bundle: Built-in match data
    complete: Get items and wards
    fetching: Getting items and wards…
    failed: Leaguepedia could not give this game's items and wards just now.
  finder:
    reason:
      unknown: Which game is this?
      notPro: This does not look like a pro League game
      unsure: Which game is this part?
      refuted: The record is not of this game
      wrong: Choose the right game
      fetching: Getting this game
      noData: No match data for this game
    about:
      unknown: Sidecaster does not know this video yet.
      notPro: Nothing has been looked up. If it is one, search for it or use your own files.
      unsure: The clock has jumped or restarted, so this may be another game.
      refuted: Its kills, gold or turrets differ from the scoreboard's, so it is not used.
      wrong: Your choice is remembered for this part of the video.
      fetching: The video is known, but its match data is not on this computer yet.
      noData: The game is known, but Leaguepedia lists no Riot match data for it.
    close: Cancel
    hide: Hide
    more: Search, or use your own files
    busy:
      video: Asking Leaguepedia about this video…
      search: Searching Leaguepedia…
      game: Getting the match data…
      files: Reading your files…
    consent:
      title: Look it up on Leaguepedia?
      what: Sidecaster will send this video's id, a game's id, a league and year, or two team names to Leaguepedia (lol.fandom.com, run by Fandom), which also sees your IP address. It sends no cookies, and only when you ask about a game that is not on this computer.
      allow: Allow look-ups
      decline: Not now
      undo: You can turn this off in the settings.
    problem:
      busy: Leaguepedia is busy
      busyNext: It limits how often it may be asked. Meanwhile you can choose a game that is offered, paste its id or use your own files.
      unreachable: Leaguepedia cannot be reached
      unreachableNext: Check your connection. Stored games and your own files work offline.
      failed: Leaguepedia answered with an error
      failedNext: Try again later, or use your own files.
      blocked: Leaguepedia turned the request away
      blockedNext: Its firewall refused this connection, which can happen on a VPN or a shared network.
      serverError: Leaguepedia is having trouble
      serverErrorNext: Its server failed. That usually passes soon.
      notFound: Leaguepedia is not at its usual address
      notFoundNext: It answered "not found". If that lasts, look for an update of Sidecaster.
      timeout: Leaguepedia did not answer in time
      timeoutNext: It may be overloaded, or the connection slow.
      damaged: Leaguepedia's page could not be read
      damagedNext: It is damaged, or was cut short. Try again, or use your own files.
      notUploaded: This game's data is not on Leaguepedia yet
      notUploadedNext: Its editors usually add it within hours of the game. If you pasted an id, check it.
      otherTeams: Leaguepedia's data is of other teams
      otherTeamsNext: Its schedule gives this game the id of another, so it is not used. Paste the right id, or use your own files.
      noData: No match data was found for that game
      noDataNext: Check the game's number or id, or use your own files.
      noTimeline: That game has no timeline
      noTimelineNext: A game that was rewound or remade often has none. If you have its files, use them.
      input: That data could not be used
      other: Something went wrong
      retry: Try again
      retryIn: Try again in $1
    offers:
      none: No game between those teams was found.
      confirm: Yes, game $1
      same: Still the same game
      anyway: Use that record anyway
      sameNumber: Still game $1
      game: Game $1
      number: Game
      otherNumber: Another game
      uniform: Every series shows five games, however many were played.
      others: Other meetings of these teams
      othersWarning: (may show who advanced)
      noOthers: None is known.
    search:
      label: Search by two teams, or paste a Riot game id
      placeholder: T1 vs Gen.G 2026 game 2
      go: Find
      unclear: Name both teams, like "FNC vs IG 2018", or paste an id like LOLTMNT03_260300.
    files:
      choose: Use your own match files
      hint: Drop Riot's match and timeline on the panel, as .json or .json.gz. They stay on this computer.
      has:
        match: $1 is the match. Now choose or drop its timeline.
        timeline: $1 is the timeline. Now choose or drop its match file.
    frame:
      describe: Describe the frame alone
      label: The frame alone
      unchecked: Unchecked
      warning: $1 saw only this picture, with no match data. Nothing here has been checked, and it may be wrong.
      nothing: The model had nothing to say about this frame.
      blind: $1 cannot see pictures. Choose a model that can, or give the game's data above.
      needsModel: With no match data, a model that can see could still describe the frame.
      settings: Choose a model
    credit: Schedules, VOD links and match pages come from
  earlier:
    title: Cards of this video
    clear: Delete this video's cards
    confirm: Delete all
    delete: Delete this card
    confirmOne: Delete
    full: A video keeps $1 cards. Each new one now replaces the oldest.
caption:
  dismiss: Dismiss the caption
  replay: Replay of $1
  seePanel: Leave full screen and ask again to see what to do.
welcome:
  title: A caster for any moment of a pro game
  ask: On a League of Legends VOD, press the speech bubble in the player.
  learn: Read what just happened, why it mattered and what to watch next.
  trust: It never tells you what comes later, and needs no account or key.
  featured:
    label: Try it
    game: FNC v IG, Worlds 2018 final
  recent:
    label: This season
    hint: Their match data comes from Leaguepedia. You are asked before anything is looked up.
  shortcut: Or ask from the keyboard
  disclaimer: Sidecaster isn't endorsed by Riot Games and doesn't reflect the views or opinions of Riot Games or anyone officially involved in producing or managing Riot Games properties. Riot Games, and all associated properties are trademarks or registered trademarks of Riot Games, Inc.
