// Plays the app as R8 leaves it. Robolectric runs class files and not DEX, so R8 runs once more, on the same classes and rules.

val catalogue: VersionCatalog = extensions.getByType<VersionCatalogsExtension>().named("libs")

fun libraries(vararg names: String): Configuration =
    configurations.detachedConfiguration(*names.map { dependencies.create(catalogue.findLibrary(it).get().get()) }.toTypedArray())

val r8: FileCollection = libraries("builder").setTransitive(false)
val jna: FileCollection = libraries("jna")

// None of the app's libraries is among these, so whatever R8 has removed or renamed is really gone.
val runner: FileCollection =
    libraries("robolectric", "junit")
        .incoming
        .artifactView { attributes.attribute(ArtifactTypeDefinition.ARTIFACT_TYPE_ATTRIBUTE, "android-classes-jar") }
        .files

val jnaForThisComputer: TaskProvider<Sync> =
    tasks.register<Sync>("jnaForThisComputer") {
        description = "Unpacks JNA's native libraries for desktops, without its classes."
        from({ zipTree(jna.singleFile) }) { include("**/*jnidispatch*") }
        into(layout.buildDirectory.dir("shrunk/jna"))
    }

for (variant: String in listOf("Release", "WithoutCore")) {
    fun minify(): Task = tasks.getByName("minify${variant}WithR8")

    val android: FileCollection = files({ minify().property("bootClasspath") })
    val app: Provider<RegularFile> = layout.buildDirectory.file("shrunk/$variant/app.jar")

    val shrink: TaskProvider<JavaExec> =
        tasks.register<JavaExec>("shrink${variant}ToClasses") {
            description = "Shrinks the app as the APK's is shrunk, but to class files."
            val program: FileCollection = files({ listOf("classes", "resourcesJar").map(minify()::property) })
            // R8's own list of every rule that it was given, and the rules that stand for the manifest, which it read itself.
            val rules: FileCollection =
                files(
                    { minify().property("proguardConfigurationOutput") },
                    { tasks.getByName("process${variant}Resources").property("proguardOutputFile") },
                ).builtBy("minify${variant}WithR8")
            val arguments: File = temporaryDir.resolve("arguments")
            inputs.files(program, rules, android)
            outputs.file(app)
            classpath = r8
            mainClass = "com.android.tools.r8.R8"
            maxHeapSize = "3g"
            jvmArgs("-XX:+UseParallelGC", "-XX:TieredStopAtLevel=1")
            // In a file, since they are too long for a command on Windows.
            args("@$arguments", "--map-diagnostics", "info", "none")
            doFirst {
                val options: List<String> = listOf("--classfile", "--release", "--no-desugaring", "--output", app.get().asFile.path)
                val given: List<String> = rules.flatMap { listOf("--pg-conf", it.path) } + android.flatMap { listOf("--lib", it.path) }
                // R8 takes jars and class files, but no folders.
                val sources: List<String> = program.asFileTree.matching { include("**/*.jar", "**/*.class") }.map { it.path }
                arguments.parentFile.mkdirs()
                arguments.writeText((options + given + sources).joinToString("\n"))
            }
        }

    // In Java, because the shrunk app has only scraps of Kotlin's library left.
    val compile: TaskProvider<JavaCompile> =
        tasks.register<JavaCompile>("compileShrunk${variant}Test") {
            source("src/shrunkTest/java")
            classpath = runner + android
            options.release = 17
            options.compilerArgs.addAll(listOf("-proc:none", "-Xlint:deprecation,unchecked", "-Werror"))
            destinationDirectory = layout.buildDirectory.dir("shrunk/$variant/test")
        }

    for (age: String in listOf("Newest", "Oldest")) {
        tasks.register<Test>("playShrunk${variant}On${age}Android") {
            description = "Plays the shrunk app through the accessibility tree."
            val settings: FileCollection = files(tasks.named("generate${variant}UnitTestConfig"), "src/test/resources")
            // Robolectric takes what an older Android lacks from here. The SDK's own jar throws as its classes load.
            val stubs: FileCollection = tasks.getByName<Test>("test${variant}UnitTest").classpath.filter { it.name == "android.jar" }
            testClassesDirs = files(compile.flatMap { it.destinationDirectory })
            classpath = testClassesDirs + files(shrink, jnaForThisComputer) + settings + runner + stubs
            inputs.files(tasks.named("package${variant}UnitTestForUnitTest"))
            systemProperty("robolectric.conscryptMode", "OFF")
        }
    }
}
