package dev.gemwright.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A .deb that installs under {@code /usr/lib/gemwright}. */
record Linux(Build build) implements Platform {
    private static final List<Integer> ICON_SIZES = List.of(16, 32, 48, 128, 256);
    /** Not jpackage's /opt, which the package would then own, and dpkg try to remove with it. */
    private static final String PARENT = "/usr/lib";

    private static final Path RUNTIME = Path.of(PARENT, "gemwright/lib/runtime");

    @Override
    public Path image() {
        return build.images().resolve("gemwright");
    }

    @Override
    public List<Object> imageOptions() throws IOException {
        Path icon = Folders.write(build.work().resolve("gemwright.png"), Icons.png(256));
        return List.of("--name", "gemwright", "--app-version", build.version(), "--icon", icon);
    }

    /**
     * jpackage works out the libraries that the image needs. Its scripts for the menu fail on some desktops, so the package
     * gets plain files in their place, which dpkg installs, announces and removes by itself.
     */
    @Override
    public Path makeInstaller() throws IOException {
        Path drafts = build.work().resolve("deb");
        ProgramCall.ofJdk("jpackage")
                .with("--type", "deb", "--app-image", image(), "--dest", drafts, AppImage.ABOUT)
                .with("--name", "gemwright", "--app-version", build.version(), "--resource-dir", build.source("linux"))
                .with("--install-dir", PARENT)
                .setting("DPKG_DEB_COMPRESSOR_TYPE", "none")
                .run();
        Path draft = Folders.list(drafts).get(0);
        Path tree = build.work().resolve("tree");
        new ProgramCall("dpkg-deb", "--raw-extract", draft, tree).run();
        for (String script : List.of("preinst", "postinst", "prerm", "postrm")) {
            Files.deleteIfExists(tree.resolve("DEBIAN").resolve(script));
        }
        addDesktopFiles(tree.resolve("usr/share"));
        addCommand(tree.resolve("usr/bin/gemwright"));
        // The builder's umask must not decide who can run it.
        new ProgramCall("chmod", "-R", "u+w,go-w,a+rX", tree).run();
        Path installer = build.target().resolve(draft.getFileName());
        new ProgramCall("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", tree, installer).run();
        return installer;
    }

    // Not a link to jpackage's launcher, which searches dpkg's database at every start.
    private static void addCommand(Path file) throws IOException {
        String script = "#!/bin/sh\nexec " + RUNTIME.resolve("bin/java") + " "
                + String.join(" ", AppImage.javaOptions()) + " --module " + Build.ENTRY + " \"$@\"\n";
        new ProgramCall("chmod", "755", Folders.write(file, script.getBytes(StandardCharsets.UTF_8))).run();
    }

    private void addDesktopFiles(Path share) throws IOException {
        Folders.copy(build.source("linux/share/gemwright.desktop"), share.resolve("applications/gemwright.desktop"));
        Folders.copy(build.source("linux/share/gemwright.xml"), share.resolve("mime/packages/gemwright.xml"));
        Folders.copy(build.root().resolve("LICENSE"), share.resolve("doc/gemwright/copyright"));
        Files.createSymbolicLink(share.resolve("doc/gemwright/licenses"), RUNTIME.resolve("legal/gemwright"));
        for (int size : ICON_SIZES) {
            Folders.write(share.resolve("icons/hicolor/" + size + "x" + size + "/apps/gemwright.png"), Icons.png(size));
        }
    }
}
