package dev.gemwright.editor.draft;

import dev.gemwright.editor.tools.BoardPattern;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds drafts on several threads. What it finds depends on the seed, and not on the threads. */
public final class Drafter {
    /** The share of their cells in which two boards may agree. It is below that at which the studio calls two levels alike. */
    private static final double TOO_ALIKE = 0.75;
    // The search for one draft ends at whichever of these comes first.
    private static final int MOST_CANDIDATES = 300;
    private static final long MOST_MOVES = 900_000;

    private final Surroundings surroundings;
    private final long seed;
    private final int threads;

    /** No draft meets a brief. The message says why, and what may help. */
    public static final class Unmet extends Exception {
        private static final long serialVersionUID = 1;

        Unmet(String message) {
            super(message);
        }
    }

    /** A draft, and the candidate at which to go on if it will not do. */
    private record Found(Draft draft, int next) {}

    public Drafter(Surroundings surroundings, long seed, int threads) {
        this.surroundings = surroundings;
        this.seed = seed;
        this.threads = threads;
    }

    /**
     * Hands on a draft for each order, in order. An order lists the briefs of which its draft may meet any.
     *
     * @throws Unmet at the first order that cannot be met
     */
    public void run(List<List<Brief>> orders, Consumer<Draft> onDraft) throws Unmet, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, "draft");
            thread.setDaemon(true);
            return thread;
        });
        try {
            List<Future<Found>> searches = new ArrayList<>();
            List<Level> earlier = new ArrayList<>();
            List<BoardPattern> patterns = new ArrayList<>();
            for (int index = 0; index < orders.size(); index++) {
                while (searches.size() < Math.min(orders.size(), index + 3 * threads)) {
                    int ahead = searches.size();
                    searches.add(pool.submit(() -> search(orders.get(ahead), ahead, 0, level -> true)));
                }
                // A search that runs ahead cannot know the drafts before it, so one that repeats them is done again.
                Predicate<Level> differs =
                        level -> differs(level, orders.get(0).get(0).site(), earlier, patterns);
                Found found = result(searches.get(index));
                Draft draft = differs.test(found.draft.level())
                        ? found.draft
                        : search(orders.get(index), index, found.next, differs).draft;
                earlier.add(draft.level());
                patterns.add(BoardPattern.of(draft.level()));
                onDraft.accept(draft);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** Fillings of one level share all that the designer painted, so they need only not be the same. */
    private static boolean differs(Level level, Site site, List<Level> others, List<BoardPattern> patterns) {
        return others.stream()
                        .noneMatch(other -> other.cells().equals(level.cells())
                                && other.config().layout().equals(level.config().layout()))
                && (!site.isNew() || isUnlike(level, patterns));
    }

    private static boolean isUnlike(Level level, List<BoardPattern> others) {
        BoardPattern pattern = BoardPattern.of(level);
        return others.stream()
                .allMatch(other -> pattern.likenessTo(other, TOO_ALIKE).isEmpty());
    }

    private Found search(List<Brief> briefs, int index, int first, Predicate<Level> differs)
            throws Unmet, InterruptedException {
        Map<Rejection.Cause, List<Rejection>> rejected = new EnumMap<>(Rejection.Cause.class);
        long moves = 0;
        int tried = 0;
        for (; tried < MOST_CANDIDATES && moves < MOST_MOVES; tried++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            SplittableRandom own = new SplittableRandom(
                    new SplittableRandom(seed).nextLong() + ((long) index << Integer.SIZE) + first + tried);
            // The richer of two, so that a campaign's bare first levels are seldom the model.
            Brief brief = Collections.max(
                    own.ints(2, 0, briefs.size()).mapToObj(briefs::get).toList(),
                    Comparator.comparingInt(one -> one.makeup().pieces().size()));
            Candidate candidate = new Candidate(
                    brief,
                    surroundings,
                    differs.and(level -> !brief.site().isNew() || isUnlike(level, surroundings.existing())),
                    own.nextLong());
            try {
                return new Found(candidate.develop(), first + tried + 1);
            } catch (Rejection | BoardException e) {
                Rejection why = e instanceof Rejection rejection ? rejection : new Rejection(Rejection.Cause.NO_ROOM);
                rejected.computeIfAbsent(why.cause, unused -> new ArrayList<>()).add(why);
            }
            moves += candidate.movesPlayed();
        }
        List<Rejection> commonest = Collections.max(rejected.values(), Comparator.comparingInt(List::size));
        throw new Unmet("Of " + Wording.counted(tried, "design") + " none met the brief: " + commonest.size() + " "
                + commonest.get(0).getMessage());
    }

    private static Found result(Future<Found> search) throws Unmet, InterruptedException {
        try {
            return search.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Unmet unmet) {
                throw unmet;
            }
            throw new IllegalStateException(e.getCause());
        }
    }
}
