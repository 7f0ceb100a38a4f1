package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Option;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A long list of options, which a sheet asks for on every refresh. It is made again only when what it depends on changes. */
final class RememberedOptions<T> implements Supplier<List<Option<T>>> {
    private final Supplier<List<Object>> inputs;
    private final Supplier<Stream<Option<T>>> make;
    private List<Object> madeFrom = List.of();
    private List<Option<T>> options = List.of();

    RememberedOptions(Supplier<List<Object>> inputs, Supplier<Stream<Option<T>>> make) {
        this.inputs = inputs;
        this.make = make;
    }

    /** The options in the order of their names. */
    @Override
    public List<Option<T>> get() {
        List<Object> now = inputs.get();
        if (!now.equals(madeFrom)) {
            madeFrom = now;
            options = make.get()
                    .sorted(Comparator.comparing(Option::name, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        }
        return options;
    }
}
