/* Tangled from chapters/tools/formats/latex-document.nw. Do not edit. */
/* The packages, fonts and macros that the LaTeX output needs. */
#include "latex-document.h"

static const char preamble[] =
    "\\documentclass{article}\n"
    "\\usepackage[a5paper,margin=14mm,includefoot]{geometry}\n"
    "\\usepackage[table]{xcolor}\n"
    "\\usepackage{array,booktabs,longtable,tikz,etoolbox,iftex}\n"
    "\\makeatletter\n"
    "\\iftutex\n"
    "\\usepackage{fontspec}\n"
    "\\setmainfont{TeX Gyre Pagella}\n"
    "\\setsansfont{TeX Gyre Heros}[Scale=.92,NFSSFamily=qhv]\n"
    "\\newfontfamily\\titles{TeX Gyre Bonum}[NFSSFamily=qbk]\n"
    "\\else\n"
    "\\usepackage[T1]{fontenc}\n"
    "\\usepackage[scale=.92]{tgheros} \\usepackage{tgpagella}\n"
    "\\fi\n"
    "\\protected\\def\\rowface{\\ifhead\\scriptsize\\bfseries\\fi}\n"
    "\\newif\\ifhead\n"
    "\\pretocmd\\insert@column{\\rowface}{}{}\n"
    "\\preto\\toprule{\\noalign{\\global\\headtrue}}\n"
    "\\preto\\midrule{\\noalign{\\global\\headfalse}}\n"
    "\\parindent=0pt \\parskip=5pt \\tabcolsep=2pt \\raggedright\n"
    "\\LTpre=5pt \\LTpost=2pt\n"
    "\\aboverulesep=0pt \\belowrulesep=0pt \\extrarowheight=1.2pt\n"
    "\\AddToHook{env/longtable/begin}"
    "{\\sffamily\\footnotesize\\rowcolors{2}{black!7}{}}\n"
    "\\newcommand\\moralechance[2]{#1}\n"
    "\\newcommand\\moralemean[2]{#1}\n"
    "\\newcommand\\moraleterm[1]{\\emph{#1}}\n"
    "\\newcommand\\moraletitle[1]{\\par\\penalty0 "
    "\\ifdim\\dimexpr\\pagegoal-\\pagetotal<12\\baselineskip\\newpage\\fi\n"
    "\\subsection*"
    "{\\fontfamily{qbk}\\selectfont#1}\\hrule height1.6pt"
    "\\nobreak\\vskip1.2pt\\hrule\\nobreak\\vskip3pt}\n"
    "\\newcommand\\moralenote[1]{#1\\par}\n"
    "\\newenvironment{moraleclause}[3]{\\subsubsection*"
    "{\\sffamily\\colorbox{black}{\\color{white}#2} #3}}{}\n"
    "\\newenvironment{moralestanding}[1]{\\par\\textsf"
    "{\\textbf{(#1)}}}{\\par}\n";
static const char fragment_prologue[] =
    "% Requires \\usepackage{array,booktabs,graphicx,tikz}\n"
    "\\begingroup\\makeatletter\\parindent=0pt\n"
    "\\def\\morale@swap#1#2#3{\\edef\\@tempa{#1}\\def\\@tempb{#2}%\n"
    "  \\ifx\\@tempa\\@tempb\\def#1{#3}\\fi}%\n"
    "\\morale@swap\\f@family{cmr}{lmr}\\morale@swap\\rmdefault{cmr}{lmr}%\n"
    "\\morale@swap\\sfdefault{cmss}{lmss}%\n"
    "\\edef\\encodingdefault{\\ifdefined\\Umathchar TU\\else T1\\fi}%\n"
    "\\fontencoding\\encodingdefault\\selectfont\n"
    "\\providecommand\\moralechance[2]{#1}%\n"
    "\\providecommand\\moralemean[2]{#1}%\n"
    "\\providecommand\\moraleterm[1]{\\emph{#1}}%\n"
    "\\providecommand\\moraletitle[1]{\\subsection*{\\raggedright#1}}%\n"
    "\\providecommand\\moralenote[1]{\\par{\\raggedright#1\\par}}%\n"
    "\\@ifundefined{moraleclause}{\\newenvironment{moraleclause}[3]\n"
    "  {\\subsubsection*{#2 #3}}{\\par}}{}%\n"
    "\\@ifundefined{moralestanding}{\\newenvironment{moralestanding}[1]\n"
    "  {\\par\\textbf{(#1)}}{\\par}}{}%\n"
    "\\@ifundefined{moraletable}{\\newenvironment{moraletable}\n"
    "  {\\par\\smallskip\\setbox0\\hbox\\bgroup\\small\\ignorespaces}\n"
    "  {\\unskip\\egroup\\noindent\\ifdim\\wd0>\\linewidth\n"
    "   \\resizebox\\linewidth!{\\box0}\\else\\box0 "
    "\\fi\\par\\smallskip}}{}%\n";
static const char unicode_macros[] =
    "\\tracinglostchars=3\n"
    "\\def\\morale@stop#1{\\errmessage{#1}"
    "\\batchmode\\read-1 to\\morale@font}%\n"
    "\\def\\morale@engine{\\ifdefined\\directlua\\else\\morale@stop\n"
    "  {This text needs lualatex (Debian: texlive-luatex)}\\fi}%\n"
    "\\providecommand\\moraledirection[2]"
    "{\\morale@engine\\leavevmode{\\textdir#1 #2}}%\n"
    "\\providecommand\\moralefonts{DejaVu Sans,Lohit Devanagari,Loma,%\n"
    "  WenQuanYi Micro Hei,Symbola,FreeSerif,Noto Sans CJK SC,"
    "Droid Sans Fallback,%\n"
    "  Arial,Arial Unicode MS,Microsoft YaHei,Malgun Gothic,Nirmala UI}%\n"
    "\\def\\morale@script#1,#2\\relax{\\directlua{\n"
    "  local iso, best = tostring(luaharfbuzz.unicode.script(0x#1))\n"
    "  for _, tag in ipairs{require('luaotfload-scripts').script.to_ot(iso)} "
    "do\n"
    "    best = tag\n"
    "    if luaotfload.aux.provides_script(\\fontid\\morale@found, tag) "
    "then break end\n"
    "  end tex.sprint(-2, best)}}%\n"
    "\\def\\morale@load#1{\\ifcsname#1@\\f@size\\endcsname\\else\n"
    "  \\global\\expandafter\\font\\csname#1@\\f@size\\endcsname\n"
    "  ={#1} at.9\\dimexpr\\f@size pt\\relax\\relax\\fi\n"
    "  \\expandafter\\let\\expandafter\\morale@font"
    "\\csname#1@\\f@size\\endcsname}%\n"
    "\\def\\morale@try#1{\\let\\morale@found\\morale@font\\@for\\morale@code:=#"
    "1"
    "\\do\n"
    "  {\\iffontchar\\morale@font\"\\morale@code\\space\\else"
    "\\let\\morale@found\\relax\\fi}}%\n"
    "\\providecommand\\moralelatin[2]{\\morale@engine\n"
    "  \\iffontchar\\font\"#1 #2\\else\\moraleunicode{#1}{#2}\\fi}%\n"
    "\\providecommand\\moraleunicode[2]{\\morale@engine\\leavevmode{%\n"
    "  \\suppressfontnotfounderror=1 \\let\\morale@found\\relax\n"
    "  \\@for\\morale@name:=\\moralefonts\\do{\\ifx\\morale@found\\relax\n"
    "    \\edef\\morale@request{name:\\morale@name:mode=harf}%\n"
    "    \\morale@load\\morale@request\\morale@try{#1}\\fi}%\n"
    "  \\ifx\\morale@found\\relax\\morale@missing{#1}\\fi\n"
    "  "
    "\\edef\\morale@request{\\morale@request;script=\\morale@script#1,\\relax}%"
    "\n"
    "  \\morale@load\\morale@request\\morale@font#2}}%\n"
    "\\def\\morale@missing#1{\\morale@stop{No font has U+#1. Install\n"
    "  fonts-dejavu-core (Greek, Cyrillic, Hebrew, Arabic),\n"
    "  fonts-wqy-microhei (Chinese, Japanese, Korean), "
    "fonts-lohit-deva (Devanagari),\n"
    "  fonts-tlwg-loma-otf (Thai), fonts-symbola (symbols, emoji) or\n"
    "  fonts-freefont-ttf (others), or name a font in "
    "\\string\\moralefonts}}%\n";
void begin_latex_document(writer *out, bool is_fragment, bool is_inline) {
  write_text(out, is_fragment ? fragment_prologue : preamble);
  write_text(out, unicode_macros);
  write_text(out, "\\makeatother");
  if (is_fragment) {
    write_repeated(out, "\\par", !is_inline);
    write_text(out, "% End of prologue\n");
  } else
    write_text(out, "\n\\begin{document}\\small\n");
}

void end_latex_document(writer *out, bool is_fragment, bool is_inline) {
  if (is_fragment)
    write_text(out, is_inline ? "\\unskip\\endgroup\n" : "\\par\\endgroup\n");
  else
    write_text(out, "\\end{document}\n");
}
