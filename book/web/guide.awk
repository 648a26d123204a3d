# Adapts cmark-gfm's HTML for a page of the guide to the site. NAME.md becomes
# guide-NAME.html, headings get the ids that repository browsers give them, and
# tables and listings can be scrolled with the keyboard.

BEGIN { print "<article class=\"plain guide\">" }

/^<h[1-6]>/ {
  id = tolower(gensub(/<[^>]*>|&\w+;|[^[:alnum:] _-]/, "", "g", $0))
  gsub(/ /, "-", id)
  sub(/>/, " id=\"" id "\">")
}
{
  gsub(/href="\.\.\/rulebook\.pdf"/, "href=\"index.html\"")
  gsub(/href="README\.md/, "href=\"guide.html")
  $0 = gensub(/href="([a-z-]+)\.md/, "href=\"guide-\\1.html", "g")
  gsub(/ align="right"/, " class=\"r\"")
  sub(/^<pre>/, "<pre tabindex=\"0\">")
  sub(/^<table>/, "<div class=\"scroll\" tabindex=\"0\">&")
  sub(/^<\/table>/, "&</div>")
  print
}

END { print "</article>" }
