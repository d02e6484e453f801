import { createHandler, type Handler } from '../http/handler.ts';
import { gameEndpoints } from './game-routes.ts';
import { lambdaDependencies } from './lambda.ts';

export const handler: Handler = createHandler(gameEndpoints, lambdaDependencies());
