package dev.gemwright.editor.export;

import dev.gemwright.engine.model.Keyword;

/** What an export can write besides its levels, manifest and schema. The keyword is its flag and its stored key. */
public enum ExportOption implements Keyword {
    /** One file in place of the level files. */
    BUNDLE,
    /** Each level's start board. */
    DEALT,
    THUMBNAILS,
    /** The looks of the project's own pieces and skin. */
    ART,
    /** The pictures of all that the levels can show, in one PNG. */
    ATLAS,
    /** Games for checking a port of the rules. */
    VECTORS
}
