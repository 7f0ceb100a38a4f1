package dev.gemwright.editor.history;

import java.time.Instant;

/** A git commit, with its full hash and the time at which it was committed. */
public record Commit(String hash, Instant time, String author, String subject) {
    public String shortHash() {
        return hash.substring(0, 7);
    }
}
