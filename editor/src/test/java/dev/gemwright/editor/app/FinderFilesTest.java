package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import dev.gemwright.editor.app.files.FinderFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

class FinderFilesTest {
    @Test
    void filesSentBeforeAndAfterTheWindowIsReadyAreOpened(@TempDir Path folder) throws IOException, TimeoutException {
        Path early = Files.createFile(folder.resolve("early.level.json"));
        Path late = Files.createFile(folder.resolve("late.level.json"));
        List<List<Path>> opened = new ArrayList<>();
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            Application glass = Application.GetApplication();
            Application.EventHandler toolkit = glass.getEventHandler();
            FinderFiles finder = new FinderFiles();
            glass.getEventHandler().handleOpenFilesAction(glass, 0, new String[] {"no-such-file", early.toString()});
            finder.openWith(opened::add);
            glass.getEventHandler().handleOpenFilesAction(glass, 0, new String[] {late.toString()});
            glass.setEventHandler(toolkit);
        });
        assertThat(opened).containsExactly(List.of(early), List.of(late));
    }
}
