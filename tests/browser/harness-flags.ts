/** Only the last `--disable-features` counts, so ours repeats those that Playwright turns off. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch msForceBrowserSignIn
  msEdgeUpdateLaunchServicesPreferredVersion`.split(/\s+/);

/** The address bar's menus, which get a process at each launch and are never opened. */
const UNUSED = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** Flags that save processor time, and change nothing that a page or the extension can see. */
export const LEAN_FLAGS = [`--disable-features=${[...OFF_IN_PLAYWRIGHT, ...UNUSED]}`];
