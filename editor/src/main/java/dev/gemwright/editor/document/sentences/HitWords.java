package dev.gemwright.editor.document.sentences;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.model.HitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A set of hits as a player knows them: matches, specials and boosters. */
record HitWords(Set<HitType> hits, List<Integer> colors) {
    /** Such as "a match beside it or a special". */
    String one() {
        return Grammar.listed(Lists.mapped(sources("match", ""), Grammar::withArticle), "or");
    }

    /** Such as "matches beside it or specials". */
    String many() {
        return Grammar.listed(sources("matches", "s"), "or");
    }

    boolean hasMatches() {
        return hits.contains(HitType.MATCH) || hits.contains(HitType.ADJACENT);
    }

    private List<String> sources(String match, String plural) {
        List<String> sources = new ArrayList<>();
        if (hasMatches()) {
            String color = colors.size() == 1 ? ColorNames.of(colors.get(0)) + " " : "";
            String place =
                    !hits.contains(HitType.ADJACENT) ? "on" : hits.contains(HitType.MATCH) ? "on or beside" : "beside";
            sources.add(color + match + " " + place + " it");
        }
        boolean blast = hits.contains(HitType.BLAST);
        boolean beam = hits.contains(HitType.BEAM);
        if (blast || beam) {
            sources.add((blast && beam ? "special" : blast ? "blast" : "beam") + plural);
        }
        // That a booster breaks what everything else breaks goes without saying.
        if (hits.contains(HitType.TOOL) && !(hasMatches() && blast && beam)) {
            sources.add("booster" + plural);
        }
        return sources;
    }
}
