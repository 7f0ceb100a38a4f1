package dev.gemwright.editor.campaign;

import dev.gemwright.editor.ui.Notices;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.stage.Window;

/**
 * What the Campaign workspace needs of the window.
 *
 * @param select makes a level the current one, and stays in the workspace
 * @param design opens a level for painting
 * @param written is told of the files that have been written
 */
public record CampaignHost(
        Consumer<Path> select,
        Consumer<Path> design,
        BiConsumer<Path, Path> compare,
        Consumer<Set<Path>> written,
        Window window,
        Notices notices) {}
