// The logic behind Unity's components. Run with the folder of packs that tools/check_bits makes.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Almanac;

static class SceneTest
{
    static readonly VolumeDef Cabin = new VolumeDef
    {
        Like = "cave", Shape = ShapeKind.Sphere, Radius = 5, Priority = 1, Moves = true,
    };

    static string s_folder;

    static byte[] Read(string name) => File.ReadAllBytes(Path.Combine(s_folder, name + ".almpack"));

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"Line {line} does not hold.");
    }

    static bool Near(double a, double b) => Math.Abs(a - b) <= 1e-6 * Math.Max(Math.Abs(b), 1);

    static Playback Playing(string pack, List<string> warnings = null)
    {
        var playback = new Playback();
        playback.Warned += text => (warnings ?? throw new Exception(text)).Add(text);
        playback.Play(pack == null ? null : Read(pack));
        return playback;
    }

    static void Rain(Playback playback) =>
        playback.World.PushOverride(new Override { Kind = OverrideKind.Force, Target = "rain" });

    static double RainAt(Playback playback, Vec3 at) =>
        playback.World.Sample(new Query { Position = at })["rain"];

    static void APackMayComeLateAndChange()
    {
        var warnings = new List<string>();
        Playback playback = Playing(null, warnings);
        int sunrises = 0;
        playback.Happened += happened => sunrises += happened.Kind == EventKind.Sunrise ? 1 : 0;
        playback.Update(new Vec3(), 0, 1, 1);
        byte[] damaged = Read("unity").Take(99).ToArray();
        playback.Play(damaged);
        playback.Play(damaged);
        Expect(playback.World == null && warnings.Single().Contains("cut short"));
        try { Expect(playback.Climate["fog"] < 0); }
        catch (InvalidOperationException) { }

        playback.Play(Read("unity"));
        Coordinator world = playback.World;
        Expect(playback.Climate["temperature"] == 10);
        playback.Update(new Vec3(), 7, 75, 75);
        Expect(sunrises == 1 && playback.Climate["wind_speed"] == 0);
        Expect(playback.Outdoors["wind_speed"] > 0);

        long time = world.Time;
        playback.Play(Read("unity_tuned"));
        playback.Play(damaged);
        Expect(playback.World == world && world.Time == time && playback.Info.Name == "Tuned");
    }

    static void AListenerMaySkipTime()
    {
        Playback playback = Playing("unity");
        var met = new List<EventKind>();
        playback.Happened += happened => { met.Add(happened.Kind); playback.World.Skip(1); };
        playback.Update(new Vec3(), 0, 24 * 60, 0);
        Expect(met.Contains(EventKind.Sunrise) && met.Contains(EventKind.Sunset));
    }

    static void MirroredAxesAreWarnedOf()
    {
        var warnings = new List<string>();
        Playing("world", warnings).Update(new Vec3(), 0, 1, 1);
        Expect(warnings.Single().Contains("Engine to Unity"));
    }

    static void TheSunsAngleCountsOnce()
    {
        var morning = new Daylight
        {
            SunDirection = new Vec3(Math.Sqrt(0.75), 0.5, 0), DirectLux = 80000, DiffuseLux = 10000,
            VisibilityMetres = 1000, SunColor = 1, SkyTint = 1, FogColor = 1,
        };
        var scene = new SceneLight(morning, 2, 0, 0.5);
        // What the engine then gives level ground is the 50,000 lux that falls on it.
        Expect(Near(scene.SunIntensity * 0.5 + scene.Sky.G, 2 * 0.5));
        Expect(scene.Ground.G > 0 && Math.Abs(Math.Exp(-scene.FogDensity * 2000) - 0.02) < 1e-5);

        var night = new Daylight { SunDirection = new Vec3(0, -1, 0), SkyTint = 1, FogColor = 1 };
        Expect(Near(new SceneLight(night, 2, 0.02, 1).Fog.R, 0.02));
        night.Flash = 1;
        scene = new SceneLight(night, 2, 0, 1);
        Expect(scene.SunIntensity == 0 && scene.Sky.B == 2 && scene.Fog.B == 1);
    }

    // `sunlight` is on level ground, so Unity's shading of level ground must give just that.
    static void APacksSunIsCountedOnce()
    {
        const long Hour = 3600 * 1000;
        Playback playback = Playing("unity");
        playback.World.PushOverride(new Override { Kind = OverrideKind.Forbid, Target = "rain" });
        int lowSuns = 0;
        for (int hour = 0; hour < 48; ++hour)
        {
            if (hour == 24)
            {
                playback.World.PushOverride(new Override { Target = "cloud_cover", Amount = 0.7 });
            }
            playback.World.Skip(Hour);
            playback.Update(new Vec3(), 1, 0, 0);
            Climate open = playback.Outdoors;
            var light = new Daylight(playback);
            Expect(light.DirectLux == open["direct_sunlight"]);
            Expect(light.DiffuseLux == open["diffuse_sunlight"]);

            // At this noon intensity, the scene's light is in lux.
            var scene = new SceneLight(light, 100000, 0, 1);
            double cosine = Math.Max(light.SunDirection.Y, 0);
            double onGround = scene.SunIntensity * cosine + scene.Sky.G / light.SkyTint.G;
            Expect(Near(onGround, open["sunlight"]));
            if (hour < 24 && cosine > 0.2 && cosine < 0.6)
            {
                ++lowSuns;
                Expect(scene.SunIntensity > 1.2 * open["sunlight"] && light.DiffuseLux > 0);
            }
        }
        Expect(lowSuns >= 2);
    }

    // As Quaternion.Euler turns a point: about Z, then X, then Y.
    static Vec3 PointOf(VolumeDef volume, double x, double y, double z)
    {
        Turn(ref x, ref y, volume.EulerAngles.Z);
        Turn(ref y, ref z, volume.EulerAngles.X);
        Turn(ref z, ref x, volume.EulerAngles.Y);
        return new Vec3(volume.Position.X + x, volume.Position.Y + y, volume.Position.Z + z);
    }

    static void Turn(ref double from, ref double toward, double degrees)
    {
        double cos = Math.Cos(degrees * Math.PI / 180), sin = Math.Sin(degrees * Math.PI / 180);
        double turned = from * cos - toward * sin;
        toward = from * sin + toward * cos;
        from = turned;
    }

    static void ABoxIsWhereItsTransformIs()
    {
        var dice = new Random(7);
        Func<double, Vec3> any = most =>
            new Vec3(dice.NextDouble() * most, dice.NextDouble() * most, dice.NextDouble() * most);
        foreach (string pack in new[] { "unity", "unity_turned" })
        {
            Playback playback = Playing(pack);
            Rain(playback);
            var placed = new PlacedVolume();
            var box = new VolumeDef { Like = "cave", Shape = ShapeKind.Box, Priority = 1 };
            box.Size = new Vec3(4, 8, 20);
            for (int round = 0; round < 40; ++round)
            {
                box.Moves = round >= 20;
                box.Position = any(99);
                box.EulerAngles = any(360);
                placed.Update(playback, box);
                Expect(RainAt(playback, PointOf(box, 1.9, -3.9, 9.9)) == 0);
                Expect(RainAt(playback, PointOf(box, -1.9, -3.9, -9.9)) == 0);
                Expect(RainAt(playback, PointOf(box, 2.1, 0, 0)) > 0);
                Expect(RainAt(playback, PointOf(box, 0, 4.1, 0)) > 0);
                Expect(RainAt(playback, PointOf(box, 0, 0, 10.1)) > 0);
            }
        }
    }

    static void VolumesComeAndGoInAnyOrder()
    {
        var warnings = new List<string>();
        Playback playback = Playing(null, warnings);
        var cave = Cabin;
        PlacedVolume first = new PlacedVolume(), twin = new PlacedVolume();
        first.Update(null, cave);
        first.Update(playback, cave);
        playback.Play(Read("unity"));
        Rain(playback);
        first.Update(playback, cave);
        twin.Update(playback, cave);
        int region = first.Region;
        Expect(region != Alm.None && twin.Region != region && RainAt(playback, new Vec3()) == 0);

        cave.Radius += 1e-6;
        cave.Position.X = 50;
        first.Update(playback, cave);
        twin.Withdraw();
        Expect(first.Region == region && RainAt(playback, cave.Position) == 0);
        Expect(RainAt(playback, new Vec3()) > 0);

        playback.Play(Read("unity_tuned"));
        first.Update(playback, cave);
        playback.Update(new Vec3(), 0, 10, 10);
        Expect(RainAt(playback, cave.Position) == 0 && warnings.Count == 0);

        cave.Like = "cvae";
        for (cave.Position.X = 0; cave.Position.X < 3; ++cave.Position.X)
        {
            twin.Update(playback, cave);
        }
        Expect(twin.Region == Alm.None && warnings.Single().Contains("cvae"));
        playback.Dispose();
        first.Withdraw();
        Expect(first.Region == Alm.None);
    }

    sealed class Match
    {
        public readonly List<string> Warnings = new List<string>();
        public readonly Queue<byte[]> Down = new Queue<byte[]>();
        public readonly Playback Client;
        public readonly Replication ClientEnd;
        public Playback Server;
        public Replication ServerEnd;
        public int Bytes;

        public Match(string clientPack)
        {
            Client = Playing(clientPack, Warnings);
            ClientEnd = new Replication(Client) { Role = ReplicationRole.Client };
            ClientEnd.SendToServer += message => ServerEnd.ReceiveFromClient(9, message);
            StartServer();
        }

        public bool Agrees => Client.World.Time == Server.World.Time &&
                              Client.Climate["fog"] == Server.Climate["fog"];

        public void StartServer()
        {
            Server = Playing("unity");
            ServerEnd = new Replication(Server) { Role = ReplicationRole.Server };
            ServerEnd.SendToClient += (client, message) =>
            {
                Expect(client == 9 && message.Length <= Replication.MostMessageBytes);
                Bytes += message.Length;
                Down.Enqueue(message);
            };
        }

        public void FillJournal()
        {
            for (int i = 0; i < 250; ++i)
            {
                Server.World.PushOverride(new Override
                {
                    Target = "fog", Op = OpKind.Add, Amount = 0.01 * i, HasSphere = true,
                    Center = new Vec3(0.1 * i, 0.3, 0.7), Radius = 90.1,
                });
            }
        }

        public void Run(double seconds, bool isDelivered = true)
        {
            for (; seconds > 0; seconds -= 0.0625)
            {
                Server.Update(new Vec3(), 0, 0.0625, 0);
                Client.Update(new Vec3(), 0, 0.0625, 0);
                ServerEnd.Update(0.0625);
                while (isDelivered && Down.Count > 0) ClientEnd.ReceiveFromServer(Down.Dequeue());
                ClientEnd.Update(0.0625);
            }
        }
    }

    static void AClientFollowsAServerAndItsSuccessor()
    {
        var match = new Match("unity");
        match.Server.World.Advance(500);
        match.FillJournal();
        match.Run(2, isDelivered: false);
        Expect(match.Down.Count == 8);
        match.Run(2);
        Expect(match.Agrees && match.Client.Climate["fog"] > 0);
        match.Bytes = 0;
        match.Run(10);
        Expect(match.Bytes > 0 && match.Bytes < 500);

        match.StartServer();
        match.Run(6);
        Expect(match.Agrees && match.Client.Climate["fog"] == 0 && match.Warnings.Count == 0);

        Rain(match.Server);
        match.Run(0.25);
        Expect(match.Client.World.GetOverrides().Single().What.FromServer);
        match.ServerEnd.RemoveClient(9);
        match.ClientEnd.Role = ReplicationRole.None;
        match.Bytes = 0;
        match.Run(10);
        Expect(match.Bytes == 0 && match.Client.World.GetOverrides().Count == 0);
    }

    static void ALateOrWrongPackAndStrayMessagesDoNoHarm()
    {
        var match = new Match(null);
        match.FillJournal();
        match.Run(3);
        match.Client.Play(Read("unity_tuned"));
        match.Run(5);
        Expect(match.Warnings.Count == 1);
        match.Client.Play(Read("unity"));
        var dice = new Random(7);
        for (int round = 0; round < 300; ++round)
        {
            var message = new byte[dice.Next(12)];
            dice.NextBytes(message);
            match.ClientEnd.ReceiveFromServer(message);
            match.ServerEnd.ReceiveFromClient(9, message);
        }
        match.Run(12);
        Expect(match.Agrees && match.Client.Climate["fog"] > 0);
    }

    static void AFrameMakesNoGarbage()
    {
        Playback playback = Playing("unity");
        var placed = new PlacedVolume();
        var cabin = Cabin;
        long before = 0;
        for (int frame = 0; frame < 100; ++frame)
        {
            if (frame == 2) before = GC.GetAllocatedBytesForCurrentThread();
            cabin.Position.X = frame;
            placed.Update(playback, cabin);
            playback.Update(new Vec3(), 0, 0.016, 0.016);
        }
        Expect(GC.GetAllocatedBytesForCurrentThread() == before);
    }

    static void Main(string[] arguments)
    {
        s_folder = arguments[0];
        var tests = new Action[] {
            APackMayComeLateAndChange, AListenerMaySkipTime, MirroredAxesAreWarnedOf,
            TheSunsAngleCountsOnce, APacksSunIsCountedOnce, ABoxIsWhereItsTransformIs,
            VolumesComeAndGoInAnyOrder, AClientFollowsAServerAndItsSuccessor,
            ALateOrWrongPackAndStrayMessagesDoNoHarm, AFrameMakesNoGarbage };
        foreach (Action test in tests)
        {
            test();
            Console.WriteLine($"{test.Method.Name} passed.");
        }
    }
}
