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
    what: This browser has no usable WebGPU, which on-device models need.
    next: Turn on graphics acceleration in the browser, or choose a provider such as Ollama.
  downloadFailed:
    what: The model could not be downloaded.
    next: Check your internet connection, then retry.
  storageFull:
    what: There is not enough disk space for this model.
    next: Free some space, or choose a smaller model.
  gpuLost:
    what: The graphics card dropped the model, probably for lack of memory.
    next: Retry to load it again, or choose a smaller model.
  localFailure:
    what: The on-device model failed.
    next: Retry to load it again, or choose another model.
  unexpected:
    what: Something went wrong with the model.
    next: Retry. If it keeps happening, close the panel and open it again.
popup:
  openPanel: Open panel
  noPanel: This browser did not open the side panel. Try its own side panel menu.
  unsaved: That change could not be saved. Free some disk space and try again.
  engine:
    legend: Commentary by
    narrator: Narrator
    webllm: On device
    remote: Provider
  narrator:
    title: Instant, private and free
    about: Writes from the match record, with no key and no download, and stands in if a model fails.
  local:
    checking: Checking your graphics card…
    needs: $1 download · $2 graphics memory
    choose: Runs privately on your graphics card. The narrator writes until you pick one.
    willDownload: Your next explanation downloads about $1, once. Keep the panel open until it ends.
    wideBuild: Your graphics card gets the 32-bit build.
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
    hint: Language is for models. The narrator is English only.
  shortcut:
    none: No shortcut
    change: Change
    changeInFull: Change the shortcut
