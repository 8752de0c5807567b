plugins {
    `java-library`
    alias(libs.plugins.kotlin)
    alias(libs.plugins.serialization)
}

// The simulated phone. Tests can use it, and it stays out of the APK.
val sim = sourceSets.create("sim")

configurations.named("simImplementation") { extendsFrom(configurations.implementation.get()) }

kotlin.target.compilations {
    named("sim") { associateWith(getByName("main")) }
    named("test") { associateWith(getByName("sim")) }
}

dependencies {
    api(libs.okhttp)
    api(libs.coroutines)
    api(libs.json)
    testImplementation(libs.bundles.testing)
    testImplementation(libs.okhttp.tls)
}

// The portal's English and its words for what a screen shows are the files that the TypeScript reads.
tasks.processResources {
    from("../../packages/messages/src/en/devices/portal.json") { into("tapproof") }
    from("../../packages/cases/src/vocabulary") { include("*.json").into("tapproof/vocabulary") }
}

val simJar = tasks.register<Jar>("simJar") {
    archiveClassifier = "sim"
    from(sim.output)
}

val installSim = tasks.register<Sync>("installSim") {
    description = "Gathers the jars for `java -cp 'core/build/sim/*' MAIN_CLASS`."
    from(simJar, tasks.jar, configurations.runtimeClasspath)
    into(layout.buildDirectory.dir("sim"))
}

tasks.check { dependsOn(installSim) }

// The tests read the fixtures that the TypeScript tests read, so a change there must run them again.
tasks.test {
    inputs.files("../../packages/protocol/fixtures", "../../packages/cases/fixtures")
        .withPathSensitivity(PathSensitivity.RELATIVE)
}
