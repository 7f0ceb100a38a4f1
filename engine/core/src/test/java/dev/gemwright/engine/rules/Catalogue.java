package dev.gemwright.engine.rules;

import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.model.PieceDef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The reacting pieces that the studio offers, read from its own data. */
public final class Catalogue {
    private static final Path FILE =
            Path.of("../../editor/src/main/resources/dev/gemwright/editor/document/pieces/reacting-pieces.json");

    private Catalogue() {}

    public static PieceDef piece(String name) {
        try {
            return StoredFile.parse(
                            Files.readAllBytes(FILE),
                            "pieces",
                            root -> root.object(file -> file.required("pieces")
                                    .list(entry -> entry.object(fields -> Map.entry(
                                            fields.required("name").text(),
                                            ReactionFields.ROW.read(entry).piece())))))
                    .value()
                    .stream()
                    .filter(entry -> entry.getKey().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .getValue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
