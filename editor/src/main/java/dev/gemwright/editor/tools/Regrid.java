package dev.gemwright.editor.tools;

import dev.gemwright.engine.model.XY;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where the columns and rows of a board go when it changes size. */
record Regrid(Axis cols, Axis rows) {
    /** The new number of columns or rows, and each old one's new index; one that falls outside is gone. */
    record Axis(int size, IntUnaryOperator move) {
        static Axis shifted(int size, int by) {
            return new Axis(size, index -> index + by);
        }

        static Axis with(int size, int inserted) {
            return new Axis(size + 1, index -> index < inserted ? index : index + 1);
        }

        static Axis without(int size, int deleted) {
            return new Axis(size - 1, index -> index == deleted ? -1 : index < deleted ? index : index - 1);
        }

        @Nullable
        Integer moved(@Nullable Integer index) {
            int now = index == null ? -1 : move.applyAsInt(index);
            return now >= 0 && now < size ? now : null;
        }
    }

    @Nullable
    XY moved(@Nullable XY at) {
        Integer x = at == null ? null : cols.moved(at.x());
        Integer y = at == null ? null : rows.moved(at.y());
        return x == null || y == null ? null : new XY(x, y);
    }
}
