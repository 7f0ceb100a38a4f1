package dev.gemwright.installer;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An .msi that installs for one user, with no administrator. */
record Windows(Build build) implements Platform {
    /** Not "Gemwright": to Windows that is the same file name as the command's. */
    private static final String NAME = "Gemwright Studio";

    /** Never change it: it is how an installer finds the version that it replaces. */
    private static final String UPGRADE_CODE = "7d0c5b0e-3f5a-4c69-9a57-2b8e6f1d4c93";

    private static final String TEMPLATE = "jrt:/jdk.jpackage/jdk/jpackage/internal/resources/main.wxs";

    @Override
    public String nativeFolder() {
        return "bin";
    }

    @Override
    public Path image() {
        return build.images().resolve(NAME);
    }

    @Override
    public List<Object> imageOptions() throws IOException {
        Path icon = Folders.write(build.work().resolve("gemwright.ico"), Icons.ico());
        String command = "gemwright=" + build.source("windows/command.properties");
        return List.of("--name", NAME, "--app-version", build.version(), "--icon", icon, "--add-launcher", command);
    }

    @Override
    public Path makeInstaller() throws IOException {
        Path resources = Files.createDirectories(build.work().resolve("wix"));
        Files.writeString(
                resources.resolve("main.wxs"),
                extend(
                        Files.readString(Path.of(URI.create(TEMPLATE))),
                        Files.readString(build.source("windows/integration.wxi"))));
        Path drafts = build.work().resolve("msi");
        ProgramCall.ofJdk("jpackage")
                .with("--type", "msi", "--app-image", image(), "--dest", drafts, AppImage.ABOUT)
                .with("--name", NAME, "--app-version", build.version(), "--resource-dir", resources)
                .with("--win-per-user-install", "--win-menu", "--win-menu-group", "Gemwright")
                .with("--win-upgrade-uuid", UPGRADE_CODE)
                .run();
        return Folders.copy(
                Folders.list(drafts).get(0), build.target().resolve("gemwright-" + build.version() + ".msi"));
    }

    /** The JDK's own WiX source, which differs from one JDK to the next, with a component added to its feature. */
    static String extend(String template, String component) throws IOException {
        int end = template.indexOf("</Feature>");
        if (end < 0) {
            throw new IOException("this JDK's main.wxs has no feature to add to");
        }
        return template.substring(0, end) + component + template.substring(end);
    }
}
