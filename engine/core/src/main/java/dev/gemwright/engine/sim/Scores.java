package dev.gemwright.engine.sim;

/** Many scores in a fixed amount of memory: each is kept to its first eight bits, within 1 %. */
public final class Scores {
    private static final int KEPT_BITS = 8;
    private static final int HALF = 1 << (KEPT_BITS - 1);

    private final int[] counts = new int[HALF * (Long.SIZE - KEPT_BITS + 1)];
    private long count;

    // As two halves, which cannot overflow and add up the same in any order.
    private long highSum;
    private long lowSum;

    Scores() {}

    public long count() {
        return count;
    }

    /** The exact mean; 0 of none. */
    public double mean() {
        return count == 0 ? 0 : (highSum * 0x1p32 + (double) lowSum) / (double) count;
    }

    /** The score that this share of the games, from 0 to 1, fell short of; 0 of none. */
    public long quantile(double share) {
        long below = Math.min(count - 1, (long) (share * (double) count));
        for (int bucket = 0; bucket < counts.length; bucket++) {
            below -= counts[bucket];
            if (below < 0) {
                return least(bucket);
            }
        }
        return 0;
    }

    /** How many were from one score up to, but not including, another. */
    public long between(long from, long to) {
        long found = 0;
        for (int bucket = 0; bucket < counts.length; bucket++) {
            found += least(bucket) >= from && least(bucket) < to ? counts[bucket] : 0;
        }
        return found;
    }

    void add(long score) {
        long kept = Math.max(0, score);
        int dropped = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(kept) - KEPT_BITS);
        counts[dropped * HALF + (int) (kept >>> dropped)]++;
        count++;
        highSum += score >> 32;
        lowSum += score & 0xFFFF_FFFFL;
    }

    void addAll(Scores other) {
        for (int bucket = 0; bucket < counts.length; bucket++) {
            counts[bucket] += other.counts[bucket];
        }
        count += other.count;
        highSum += other.highSum;
        lowSum += other.lowSum;
    }

    private static long least(int bucket) {
        int dropped = Math.max(0, bucket / HALF - 1);
        return (long) (bucket - dropped * HALF) << dropped;
    }
}
