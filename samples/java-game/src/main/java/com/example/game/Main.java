package com.example.game;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Plays the level whose file is the one argument, until {@code quit} or the end of the input. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            fail("Give one level file.");
        }
        try {
            Level level = LevelFormat.read(Path.of(args[0]));
            play(new Game(level));
        } catch (NoSuchFileException e) {
            fail(args[0] + ": no such file");
        } catch (IOException | BoardException e) {
            fail(String.valueOf(e.getMessage()));
        }
    }

    private static void play(Game game) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
        System.out.println(game.start());
        for (String line = in.readLine(); line != null && !line.strip().equals("quit"); line = in.readLine()) {
            System.out.println(game.answer(line.strip()));
        }
    }

    private static void fail(String why) {
        System.err.println(why);
        System.exit(1);
    }
}
