/** The panel's colours, for pages that must stand alone. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f3f4f7, #0c0f14);
  --surface: light-dark(#ffffff, #151a22);
  --line: light-dark(#d9dde5, #29313e);
  --text: light-dark(#141922, #eef1f6);
  --muted: light-dark(#566072, #9aa5b6);
  --accent: light-dark(#7d5a06, #e6bf66);
  --wash: light-dark(#fbf3dd, #2e2818);
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--page); color: var(--text); font: 15px/1.5 Inter, system-ui, sans-serif; }
main { max-width: 1180px; margin: auto; padding: 40px 20px 80px; display: grid; gap: 16px; grid-template-columns: minmax(0, 1fr); }
h1 { font-size: 28px; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin-top: 24px; font-size: 19px; letter-spacing: -0.01em; }
h3, legend { font-size: 15px; font-weight: 650; }
a { color: var(--accent); }
code { font: 12px/1.5 ui-monospace, monospace; color: var(--muted); overflow-wrap: anywhere; }
mark { background: var(--wash); color: inherit; text-decoration: underline wavy var(--accent) 1px; text-underline-offset: 3px; }
summary { cursor: pointer; color: var(--muted); font-size: 13px; }
details[open] > summary { margin-bottom: 8px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.label { color: var(--muted); font-size: 11px; font-weight: 650; letter-spacing: 0.06em; text-transform: uppercase; }
.brand { color: var(--accent); }
.note { color: var(--muted); font-size: 13px; max-width: 90ch; }
.card { display: grid; gap: 14px; grid-template-columns: minmax(0, 1fr); align-content: start; padding: 20px; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); }
.wide { overflow-x: auto; }
.wide svg { max-width: none !important; font: inherit; font-size: 12px; }
table { width: 100%; border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 6px 0 6px 20px; text-align: left; }
th:first-child, td:first-child { padding-left: 0; }
td { border-top: 1px solid var(--line); }
td:first-child { font-weight: 600; }
.figure { text-align: right; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 20px; font-size: 13.5px; }
dt { font-weight: 600; }
dd { color: var(--muted); }
.moment { display: flex; flex-wrap: wrap; gap: 16px; align-items: start; }
.moment > div { flex: 1 1 320px; display: grid; gap: 6px; }
.moment img { flex: 0 1 320px; min-width: 0; border-radius: 6px; }
.facts { padding: 0; list-style: none; color: var(--muted); font-size: 13px; display: grid; gap: 4px; }
.sides { display: grid; gap: 16px 24px; grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr)); overflow-wrap: anywhere; }
.side { display: grid; gap: 4px; align-content: start; padding-top: 10px; border-top: 1px solid var(--line); font-size: 14px; }
`;
