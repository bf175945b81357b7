import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Lint's table of when each API came. This one knows only whether the oldest Android has it (for java.*, whether Java 8 has).
 * The rest is dated to the very next version, so an unguarded call fails and a call behind any version check passes.
 */
final class ApiVersions {
    private static final String NEWER = " since=\"27\"";
    private static final Pattern INTERNAL = Pattern.compile("\\$\\d|\\$\\$|\\$Stub|\\$Default|^android/hardware/(radio|\\w+/V\\d)");

    /** A parent, field or method, as the table names it. */
    private record Member(String kind, String name) {
        boolean isParent() {
            return kind.equals("extends") || kind.equals("implements");
        }
    }

    static String xml(Map<String, byte[]> newest, Path oldestAndroid) throws IOException {
        Map<String, List<Member>> current = members(newest.values());
        Map<String, List<Member>> old = members(CheckSdk.read(oldestAndroid, name -> name.matches("android/.*\\.class")).values());
        // javac's own record of earlier releases. A folder's name lists the releases that it describes.
        try (FileSystem releases = FileSystems.newFileSystem(Path.of(System.getProperty("java.home"), "lib/ct.sym"))) {
            old.putAll(members(CheckSdk.read(releases.getPath("/"), name -> name.matches("[^/]*8[^/]*/[^/]+/java/.*\\.sig")).values()));
        }
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<api version=\"3\">\n");
        current.forEach((type, members) -> {
            boolean known = old.containsKey(type);
            xml.append("<class name=\"" + type + "\"" + (known ? " since=\"1\"" : NEWER) + ">\n");
            // A newer Java may put an interface between a class and its old parent, as 21 does above List. The old one still holds.
            Stream<Member> oldParents = old.getOrDefault(type, List.of()).stream().filter(it -> it.kind.equals("implements"));
            for (Member member : Stream.concat(members.stream(), oldParents.filter(it -> has(current, type, it))).distinct().toList()) {
                if (!member.isParent() || current.containsKey(member.name)) {
                    String since = known && !has(old, type, member) ? NEWER : "";
                    xml.append("<" + member.kind + " name=\"" + member.name.replace("<", "&lt;") + "\"" + since + "/>\n");
                }
            }
            xml.append("</class>\n");
        });
        return xml.append("</api>\n").toString();
    }

    private static boolean has(Map<String, List<Member>> types, String type, Member member) {
        List<Member> members = types.getOrDefault(type, List.of());
        return members.contains(member) || members.stream().anyMatch(parent -> parent.isParent() && has(types, parent.name, member));
    }

    private static Map<String, List<Member>> members(Collection<byte[]> classes) {
        Map<String, List<Member>> types = new TreeMap<>();
        for (byte[] code : classes) {
            ClassNode type = CheckSdk.declarations(code);
            boolean wanted = type.name.startsWith("java/") || type.name.startsWith("android/") && isVisible(type.access);
            if (!wanted || INTERNAL.matcher(type.name).find()) {
                continue;
            }
            List<Member> members = new ArrayList<>();
            if (type.superName != null) {
                members.add(new Member("extends", type.superName));
            }
            type.interfaces.forEach(name -> members.add(new Member("implements", name)));
            type.fields.stream().filter(it -> isVisible(it.access)).forEach(it -> members.add(new Member("field", it.name)));
            type.methods.stream().filter(it -> isVisible(it.access)).forEach(it -> members.add(new Member("method", it.name + it.desc)));
            types.put(type.name, members);
        }
        return types;
    }

    private static boolean isVisible(int access) {
        return (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0 && (access & Opcodes.ACC_SYNTHETIC) == 0;
    }
}
