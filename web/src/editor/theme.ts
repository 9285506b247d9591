import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags as t } from "@lezer/highlight";

const tint = (colour: string, percent: number) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;
const border = "1px solid var(--line)";
const control = { background: "var(--night)", color: "var(--text)", border, borderRadius: "4px", font: "inherit" };

const frame = EditorView.theme(
  {
    "&": { height: "100%", background: "var(--night)", color: "var(--text)", colorScheme: "dark" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-line": { paddingLeft: "calc(4ch + 6px)", textIndent: "-4ch" }, // a wrapped line hangs
    ".cm-content": { caretColor: "var(--gold)" },
    ".cm-content ::selection": { background: tint("frost", 35) },
    ".cm-gutters": { background: "var(--night)", color: "var(--dim)", borderColor: "var(--line)" },
    ".cm-activeLine, .cm-activeLineGutter": { background: tint("text", 5) },
    "&.cm-focused .cm-matchingBracket": { background: tint("gold", 25) },
    ".cm-searchMatch": { background: tint("gold", 25) },
    ".cm-searchMatch-selected": { background: tint("ember", 50) },
    ".cm-panels": { background: "var(--panel)", color: "var(--text)", borderColor: "var(--line)" },
    ".cm-textfield, .cm-button": control,
    ".cm-panel.cm-search [name=close]": { color: "var(--text)", fontSize: "1.3em" },
    ".cm-tooltip": { background: "var(--panel)", color: "var(--text)", border, borderRadius: "4px" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: tint("ember", 30), color: "var(--text)" },
    ".cm-completionMatchedText": { color: "var(--gold)", textDecoration: "none" },
    ".cm-completionDetail": { color: "var(--dim)", fontStyle: "normal", marginLeft: "1em" },
    ".cm-help, .cm-tooltip.cm-completionInfo": { padding: "6px 10px", maxWidth: "min(28em, 90vw)", whiteSpace: "pre-wrap" },
    ".cm-mark-error": { "--mark": "var(--blood)" },
    ".cm-mark-warning": { "--mark": "var(--gold)" },
    ".cm-mark-note": { "--mark": "var(--frost)" },
    ".cm-mark-place": { textDecoration: "underline wavy var(--mark)", textDecorationSkipInk: "none", textUnderlineOffset: "3px" },
    ".cm-mark-gutter": { color: "var(--mark)", fontWeight: "bold", boxShadow: "inset 3px 0 var(--mark)" },
    ".cm-mark-message": {
      padding: "2px 8px",
      borderLeft: "3px solid var(--mark)",
      background: tint("mark", 16),
      fontSize: "0.9em",
      whiteSpace: "pre-wrap",
      overflowWrap: "anywhere",
    },
  },
  { dark: true },
);

const colours = HighlightStyle.define([
  { tag: [t.comment, t.meta], color: "var(--dim)" },
  { tag: [t.string, t.attributeValue], color: "var(--moss)" },
  { tag: [t.number, t.bool, t.null], color: "var(--gold)" },
  { tag: [t.keyword, t.tagName], color: "var(--violet)" },
  { tag: [t.propertyName, t.attributeName, t.standard(t.variableName)], color: "var(--frost)" },
  { tag: [t.atom, t.heading], color: "var(--ember)" },
]);

/** The editor's look, from the page's CSS variables. */
export const theme = [frame, syntaxHighlighting(colours)];
