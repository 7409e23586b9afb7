// Gives the player's commands in a scenario, and prints the log: mono example.exe SCENARIO [COMMAND...]
using System;
using System.Linq;
using PellEngine;

public static class Example
{
    public static void Main(string[] arguments)
    {
        using (var pell = new Pell())
        {
            pell.Call("start", ("scenario", arguments[0]));
            pell.Call("control");
            pell.Call("await_turn");
            foreach (var command in arguments.Skip(1))
            {
                try
                {
                    pell.Call("submit", ("command", command));
                    pell.Call("await_turn");
                }
                catch (PellException failure) when (failure.IsRefusal)
                {
                    Console.WriteLine($"refused: {failure.Message}");
                }
            }
            foreach (var happening in pell.Call("events")["events"].Items.Where(it => it["kind"].Text == "log"))
            {
                Console.WriteLine(happening["text"].Text);
            }
            var state = pell.Call("state");
            Console.WriteLine($"tick {state["tick"].Number}, hash {state["hash"].Text}");
        }
    }
}
