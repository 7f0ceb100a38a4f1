package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.app.log.LogFile;
import dev.gemwright.editor.app.recovery.RecoveryFolder;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where a window keeps its recovery copies, its log, its cache and the sample campaign, and how it has the system show a folder or a page. */
public record HostEnvironment(RecoveryFolder recovery, LogFile log, Path cache, Path campaign, Consumer<Path> browse) {}
