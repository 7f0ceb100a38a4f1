package dev.gemwright.engine.model;

/** An enum value that has a fixed spelling in files and JSON output. */
public interface Keyword {
    /** The enum constant's name. */
    String name();

    /** The spelling in files: {@code ROW_CLEAR} is {@code rowClear}. */
    default String keyword() {
        StringBuilder text = new StringBuilder();
        String name = name();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter != '_') {
                text.append(i > 0 && name.charAt(i - 1) == '_' ? letter : Character.toLowerCase(letter));
            }
        }
        return text.toString();
    }
}
