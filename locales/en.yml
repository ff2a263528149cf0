extension:
  name: Sidecaster
  description: Spoiler-free commentary for any moment of a pro League of Legends VOD on YouTube.
explain: Explain this moment
player:
  refresh: Sidecaster was updated. Refresh this page to use it.
