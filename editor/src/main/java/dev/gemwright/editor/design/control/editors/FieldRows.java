package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.PlaceFields;
import dev.gemwright.engine.fields.type.CoordinateType;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.OptionalType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The inspector's rows for declared fields. A field's declaration has its words and its range, and its type picks the control. */
public final class FieldRows {
    /** Where a number that may be left blank starts, when its arrow is clicked. */
    private static final int FIRST_NUMBER = 10;

    private static final int MOST_SEGMENTS = 3;

    /** The most letters that fit on one of those buttons. */
    private static final int LONGEST_SEGMENT = 12;

    private FieldRows() {}

    /** Adds the rows of the fields that are declared for this section, in their order. */
    public static <O> void add(Sheet sheet, Slot<O> owner, ObjectType<O> type, String section) {
        for (Field<O, ?> field : type.fields()) {
            Field.InspectorRow<O> row = field.row();
            if (row != null && row.section().equals(section)) {
                Predicate<O> shows = row.hasEffect().or(value -> field.isSet(value, type.blank()));
                sheet.whenOrInUse(
                        () -> owner.any(shows), part -> addControl(part, row, field.type(), slot(owner, field)));
            }
        }
    }

    /** Adds the rows of the value's variant. Several values have rows only while all are of one variant. */
    public static <U> void addVariant(Sheet sheet, Slot<U> value, UnionType<U> type) {
        Function<U, ObjectType<U>> variantOf = one -> type.variantOf(one).type();
        Supplier<List<ObjectType<U>>> shared = () -> {
            List<ObjectType<U>> variants =
                    value.all().stream().map(variantOf).distinct().toList();
            return variants.size() == 1 && !variants.get(0).fields().isEmpty() ? variants : List.of();
        };
        sheet.each(shared, (part, variant) -> {
            Slot<U> ofVariant = value.where(one -> variantOf.apply(one).equals(variant), variant.blank());
            add(part, ofVariant, variant, "");
        });
    }

    /** The slot of a declared field, for a control of its own. The caller states the field's type. */
    public static <O, V> Slot<V> slot(Slot<O> owner, ObjectType<O> type, String key) {
        return slot(owner, FieldRows.<O, V>field(type, key));
    }

    /** A declared field. The caller states its type. */
    @SuppressWarnings("unchecked")
    public static <O, V> Field<O, V> field(ObjectType<O> type, String key) {
        return (Field<O, V>)
                Lists.first(type.fields(), field -> field.key().equals(key)).orElseThrow();
    }

    private static <O, V> Slot<V> slot(Slot<O> owner, Field<O, V> field) {
        return owner.part(field.key(), field::get, field::with);
    }

    private static void addControl(Sheet sheet, Field.InspectorRow<?> words, ValueType<?> type, Slot<?> slot) {
        Supplier<Row> row = () -> sheet.row(words.caption(), words.tooltip());
        if (type instanceof OptionalType<?> optional) {
            addOptional(sheet, words, optional.present(), slot);
        } else if (type.equals(ScalarType.FLAG)) {
            row.get().flag(as(slot));
        } else if (type.equals(ScalarType.TEXT)) {
            row.get().text(as(slot));
        } else if (type instanceof WholeType<?> whole) {
            row.get().number(as(slot), (int) whole.min(), (int) whole.max());
        } else if (type instanceof WordType<?> word) {
            addWords(row.get(), word, slot);
        } else if (type.equals(ActionFields.SPECIAL)) {
            SpecialEditor.addTo(sheet, row.get(), as(slot));
        } else if (type instanceof ListType<?, ?> list && list.item().equals(ScalarType.TEXT)) {
            addTexts(sheet, words, as(slot));
        } else if (type instanceof ListType<?, ?> list && list.item().equals(PlaceFields.OFFSET)) {
            PatternEditor.addTo(sheet, as(slot));
        } else {
            throw new IllegalArgumentException("no control for the type of " + words.caption());
        }
    }

    private static void addOptional(Sheet sheet, Field.InspectorRow<?> words, ValueType<?> type, Slot<?> slot) {
        if (type.equals(PlaceFields.PLACE)) {
            PlaceEditor.addAim(sheet, words.caption(), as(slot));
        } else if (type instanceof CoordinateType line) {
            PlaceEditor.addLine(sheet, words.caption(), line == CoordinateType.ROW ? XY::y : XY::x, as(slot));
        } else if (type.equals(ActionFields.COLOR)) {
            List<Option<Optional<Integer>>> colors = Terms.colorsAfter(
                    List.of(new Option<>(Optional.empty(), "As aimed")),
                    sheet.scope().art());
            sheet.row(words.caption(), words.tooltip()).choice(as(slot), () -> colors);
        } else if (type instanceof WholeType<?> whole) {
            WholeNumber syntax = new WholeNumber("The " + Panels.inSentence(words.caption()), whole.min(), whole.max());
            sheet.row(words.caption(), words.tooltip()).numberOrBlank(as(slot), syntax.orBlank(FIRST_NUMBER), "None");
        } else {
            throw new IllegalArgumentException("no control for the type of " + words.caption());
        }
    }

    private static <K extends Keyword> void addWords(Row row, WordType<K> type, Slot<?> slot) {
        List<K> values = type.values();
        List<Option<K>> options = Option.of(values, word -> type.captions().get(values.indexOf(word)));
        if (options.size() > MOST_SEGMENTS
                || options.stream().anyMatch(option -> option.name().length() > LONGEST_SEGMENT)) {
            row.choice(as(slot), () -> options);
        } else {
            // Three buttons need the whole line.
            (options.size() == MOST_SEGMENTS ? row.bare() : row).segments(as(slot), options);
        }
    }

    private static void addTexts(Sheet sheet, Field.InspectorRow<?> words, Slot<List<String>> slot) {
        String noun = Panels.inSentence(words.caption());
        ListControls<String> texts = new ListControls<>(sheet, slot, noun);
        texts.items(
                "",
                (part, text, index) ->
                        part.row(words.caption(), words.tooltip()).text(text).then(texts.remover(index)));
        texts.adder(old -> noun + (old.size() + 1));
    }

    @SuppressWarnings("unchecked") // The field's type has just said what the slot holds.
    private static <V> Slot<V> as(Slot<?> slot) {
        return (Slot<V>) slot;
    }
}
