package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.shell.HostEnvironment;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.ui.Notices;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;

/** Opens the user's own copy of the sample campaign, which it makes if there is none. */
public record CampaignAction(OpenActions opener, FileWorker saver, Notices notices, HostEnvironment environment) {
    public void run() {
        Path folder = environment.campaign();
        try {
            boolean copied = saver.await(() -> SampleCampaign.copyTo(folder));
            opener.openAll(List.of(folder));
            if (copied && !notices.showsFailure()) {
                notices.done("This sample campaign is yours to change", "Your copy is in " + folder + ".");
                notices.offer("Show Folder", () -> environment.browse().accept(folder));
            }
        } catch (IOException e) {
            String why = e instanceof FileAlreadyExistsException taken
                    ? "the file " + taken.getFile() + " is in the way"
                    : AtomicFile.reason(e);
            notices.fail("The sample campaign was not copied", "Could not make " + folder + ": " + why + ".");
        }
    }
}
