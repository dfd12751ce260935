from verbena_web.cli import main

main(prog_name="verbena")
